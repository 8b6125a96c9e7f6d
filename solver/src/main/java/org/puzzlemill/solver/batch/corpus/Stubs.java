package org.puzzlemill.solver.batch.corpus;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.core.Result;

/** Rows that stand for records which cannot be carried: each says where its record is, and why. */
public final class Stubs {
  private static final int LABEL_LENGTH = 200;

  private Stubs() {}

  /** A copy in which the largest rows are {@code unknown}: as many as have so many bytes. */
  public static Block replaceLargest(Block block, long bytes, String cause) {
    int[] sizes =
        IntStream.range(0, block.size())
            .map(row -> sizeOf(new Block().append(block, row, row + 1)))
            .toArray();
    BitSet replaced = new BitSet();
    long saved = 0;
    for (int row :
        IntStream.range(0, block.size())
            .boxed()
            .sorted(Comparator.comparingInt(row -> -sizes[row]))
            .toList()) {
      if (saved < bytes) {
        replaced.set(row);
        saved += Math.max(0, sizes[row] - sizeOf(addStub(block, row, cause, new Block())));
      }
    }
    Block copy = new Block().reset(block.firstIndex());
    for (int row = 0; row < block.size(); row++) {
      if (replaced.get(row)) {
        addStub(block, row, cause, copy);
      } else {
        copy.append(block, row, row + 1);
      }
    }
    return copy;
  }

  private static int sizeOf(Block block) {
    return Fields.CODEC.pack(block).length;
  }

  private static Block addStub(Block block, int row, String cause, Block into) {
    int at = into.addRows(1);
    into.get(Fields.SOURCE).set(at, block.get(Fields.SOURCE).get(row));
    into.get(Fields.LINE).set(at, block.get(Fields.LINE).get(row));
    // A row holds these on behalf of others.
    for (Field<Texts> shared : List.of(Fields.READING, Fields.ORIGINAL_HEAD)) {
      into.get(shared).set(at, block.get(shared).get(row));
    }
    int[] label = block.get(Fields.LABEL).get(row).codePoints().limit(LABEL_LENGTH).toArray();
    into.get(Fields.LABEL).set(at, new String(label, 0, label.length));
    new Row(into, at).put(Result.unknown(cause));
    return into;
  }
}
