package org.puzzlemill.splits.plan;

import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * The records of one part.
 *
 * @param number the part's, from 0 and in the order of the records
 * @param split the number of the split that has them
 * @param job the parts of one job are written by one worker, in one reading of the split
 */
public record PartRange(long number, int split, long job, long firstIndex, int records) {
  public void pack(Packer out) {
    out.putNumber(number).putNumber(split).putNumber(job).putNumber(firstIndex).putNumber(records);
  }

  public static PartRange unpack(Unpacker in) {
    return new PartRange(in.getNumber(), in.getInt(), in.getNumber(), in.getNumber(), in.getInt());
  }
}
