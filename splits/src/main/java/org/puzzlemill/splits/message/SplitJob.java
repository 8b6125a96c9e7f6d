package org.puzzlemill.splits.message;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.Envelope;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.Census;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;

/**
 * Work on one split. Its options are all that were sent, whether or not this version knows them.
 */
public sealed interface SplitJob {
  Options options();

  /** Find out how many lines and records the split has. */
  record Count(Options options, Split split) implements SplitJob {}

  /**
   * Solve some of its records.
   *
   * @param fields the reading of the whole corpus, for the input's own fields
   * @param sampled how many rows of each sort a part gives to the sample
   */
  record Solve(
      Options options, Census.Placed placed, List<PartRange> parts, Reading fields, int sampled)
      implements SplitJob {}

  default byte[] encode() {
    return Envelope.seal(
        Envelope.VERSION,
        1024,
        out -> {
          Envelope.putOptions(out, options().given());
          if (this instanceof Count count) {
            count.split().pack(out.putNumber(0));
          } else if (this instanceof Solve solve) {
            solve.placed().split().pack(out.putNumber(1));
            out.putNumber(solve.placed().firstIndex()).putNumber(solve.placed().linesBefore());
            out.putNumber(solve.parts().size());
            solve.parts().forEach(part -> part.pack(out));
            solve.fields().toTally().pack(out);
            out.putNumber(solve.sampled());
          }
        });
  }

  static SplitJob decode(byte @Nullable [] message) {
    return Envelope.open(
        message,
        (version, in) -> {
          Options options = Envelope.getOptions(in);
          if (in.getInt() == 0) {
            return new Count(options, Split.unpack(in));
          }
          return new Solve(
              options,
              new Census.Placed(Split.unpack(in), in.getNumber(), in.getNumber()),
              Stream.generate(() -> PartRange.unpack(in)).limit(in.getCount()).toList(),
              Reading.of(Tally.unpack(in)),
              in.getInt());
        });
  }
}
