package org.puzzlemill.splits.plan;

import java.util.List;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.formats.read.stretch.Extent;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What a worker has found in a split.
 *
 * @param cost of solving it, in units of an easy 9×9
 * @param readingCost of reading it again, in the same units
 * @param blocks those that its records will make
 * @param complaint why its files have no record, or empty
 * @param failure why it could not be read to its end, or empty
 */
public record SplitCount(
    Extent extent,
    long records,
    long cost,
    long readingCost,
    long blocks,
    Reading reading,
    String complaint,
    String failure) {
  /** Its start may not have been one of a record, so this need not be the file's fault. */
  public static SplitCount failed(String cause) {
    return new SplitCount(new Extent(0, Ends.FREE), 0, 0, 0, 0, Reading.of(new Tally()), "", cause);
  }

  public void pack(Packer out) {
    out.putNumber(extent.lines()).putEnum(extent.ends().start()).putEnum(extent.ends().end());
    out.putNumber(records).putNumber(cost).putNumber(readingCost).putNumber(blocks);
    reading.toTally().pack(out);
    out.putText(complaint).putText(failure);
  }

  public static SplitCount unpack(Unpacker in) {
    return new SplitCount(
        new Extent(
            in.getNumber(),
            new Ends(
                in.getEnum(List.of(Ends.Start.values())), in.getEnum(List.of(Ends.End.values())))),
        in.getNumber(),
        in.getNumber(),
        in.getNumber(),
        in.getNumber(),
        Reading.of(Tally.unpack(in)),
        in.getText(),
        in.getText());
  }
}
