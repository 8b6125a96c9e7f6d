package org.puzzlemill.splits.message;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.Envelope;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.SplitCount;

/** What a worker tells the aggregator of its work on a split. */
public sealed interface SplitReport {
  /** {@code split} and {@code reach} are those of {@link Split}. */
  record Counted(int split, long reach, SplitCount count) implements SplitReport {}

  /**
   * A part is in its place.
   *
   * @param rows fewer than its records under {@code --only}
   */
  record Written(PartRange part, long rows, long bytes, PartSample sample) implements SplitReport {}

  /** The attempt cannot go on. */
  record Failed(String cause) implements SplitReport {}

  default byte[] encode() {
    return Envelope.seal(
        Envelope.VERSION,
        4096,
        out -> {
          if (this instanceof Counted counted) {
            counted
                .count()
                .pack(out.putNumber(0).putNumber(counted.split()).putNumber(counted.reach()));
          } else if (this instanceof Written written) {
            written.part().pack(out.putNumber(1));
            written.sample().pack(out.putNumber(written.rows()).putNumber(written.bytes()));
          } else if (this instanceof Failed failed) {
            out.putNumber(2).putText(failed.cause());
          }
        });
  }

  static SplitReport decode(byte @Nullable [] message) {
    return Envelope.open(
        message,
        (version, in) ->
            switch (in.getInt()) {
              case 0 -> new Counted(in.getInt(), in.getNumber(), SplitCount.unpack(in));
              case 1 ->
                  new Written(
                      PartRange.unpack(in), in.getNumber(), in.getNumber(), PartSample.unpack(in));
              default -> new Failed(in.getText());
            });
  }
}
