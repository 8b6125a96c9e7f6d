package org.puzzlemill.protocol.message;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Stubs;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;

/** A solved block, with its statistics. */
public record Outcome(Statistics statistics, PackedBlock rows) {

  public static Outcome of(String worker, Settings.BpMethod bp, Block block, Tally tally) {
    Numbers decisions = block.get(Fields.SAT_DECISIONS);
    long most = 0;
    for (int row = 0; row < block.size(); row++) {
      most = Math.max(most, decisions.get(row));
    }
    return new Outcome(new Statistics(worker, Labels.of(bp), most, tally), PackedBlock.of(block));
  }

  public Tally tally() {
    return statistics.tally();
  }

  /** For a block that cannot be solved: each row without a verdict is unknown, and says why. */
  public static Outcome unsolved(String worker, Block block, String cause) {
    Row.allOf(block)
        .filter(row -> row.word(Fields.VERDICT).isEmpty())
        .forEach(row -> row.put(Result.unknown(cause)));
    return of(worker, Settings.BpMethod.NONE, block, Tally.of(block, Schema.ALL));
  }

  /** Stands in for a batch whose message could not be read. */
  public static Outcome lost(String worker, BatchId id, String cause) {
    Block block = new Block();
    block.addRows(id.count());
    return unsolved(worker, block, cause);
  }

  /** The same, with stubs for as many of the largest rows as it takes to save so many bytes. */
  Outcome smallerBy(long bytes, String cause) {
    Block block = Stubs.replaceLargest(unpack(1, new Block()), bytes, cause);
    Tally smaller = Tally.of(block, Schema.ALL);
    smaller.addTimes(tally());
    Settings.BpMethod bp = Labels.parse(Settings.BpMethod.class, statistics.bpMethod());
    return of(statistics.worker(), bp, block, smaller);
  }

  public byte[] encode() {
    return rows.seal(statistics::pack);
  }

  public static Outcome decode(byte @Nullable [] message) {
    return Envelope.open(
        message,
        (version, in) -> {
          Statistics statistics = Statistics.unpack(in);
          int count = Math.toIntExact(statistics.tally().total());
          return new Outcome(statistics, PackedBlock.read(version, in).checked(count));
        });
  }

  /** Puts the rows in place of whatever a block holds. */
  public Block unpack(long firstIndex, Block block) {
    return rows.unpack((int) tally().total(), block.reset(firstIndex), FormatOne::results);
  }
}
