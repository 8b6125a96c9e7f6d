package org.puzzlemill.protocol.message;

import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What the aggregator needs to know of some solved records, so that it need not unpack a row.
 *
 * @param bpMethod the method's label
 * @param mostDecisions the SAT decisions of the hardest puzzle
 */
public record Statistics(String worker, String bpMethod, long mostDecisions, Tally tally) {
  public void pack(Packer out) {
    tally.pack(out.putText(worker).putText(bpMethod).putNumber(mostDecisions));
  }

  public static Statistics unpack(Unpacker in) {
    return new Statistics(in.getText(), in.getText(), in.getNumber(), Tally.unpack(in));
  }
}
