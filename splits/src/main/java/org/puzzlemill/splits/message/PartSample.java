package org.puzzlemill.splits.message;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What the store keeps of a part: the statistics of all its records, and a few of their rows.
 *
 * @param indexes those of the rows, in order
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record PartSample(Statistics statistics, List<Long> indexes, byte[] packedRows) {
  /** From blocks of one row each. */
  public static PartSample of(Statistics statistics, Collection<Block> rows) {
    Block all = new Block();
    rows.forEach(row -> all.append(row, 0, 1));
    return new PartSample(
        statistics, rows.stream().map(Block::firstIndex).toList(), Fields.CODEC.pack(all));
  }

  /** A block for each row, as they are not consecutive. */
  public List<Block> rows() {
    Block all = Fields.CODEC.unpack(packedRows, indexes.size(), new Block());
    return IntStream.range(0, indexes.size())
        .mapToObj(row -> new Block().reset(indexes.get(row)).append(all, row, row + 1))
        .toList();
  }

  void pack(Packer out) {
    statistics.pack(out);
    out.putNumber(indexes.size());
    indexes.forEach(out::putNumber);
    out.putBytes(packedRows);
  }

  static PartSample unpack(Unpacker in) {
    return new PartSample(
        Statistics.unpack(in),
        Stream.generate(in::getNumber).limit(in.getCount()).toList(),
        in.getBytes());
  }
}
