package org.puzzlemill.formats.select;

import java.util.BitSet;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The puzzles on which an audit has no answer.
 *
 * @param isInScope true for those that it did not finish, and false for those that it is not for
 */
public record Unanswered(Analysis audit, boolean isInScope) implements Criterion {
  /** Of the plan's audits that have this option. */
  public static Unanswered of(String option, boolean isInScope, Plan plan) {
    return plan.analyses().stream()
        .filter(audit -> audit.option().name().equals(option))
        .map(audit -> new Unanswered(audit, isInScope))
        .findFirst()
        .orElseThrow(() -> new BadInputException("the run has no audit '" + option + "'"));
  }

  @Override
  public BitSet select(Block block) {
    BitSet rows = new BitSet();
    Row.allOf(block)
        .filter(row -> !row.word(Fields.KIND).isEmpty() && !audit.hasAnswered(row))
        .filter(row -> audit.appliesTo(row) == isInScope)
        .forEach(row -> rows.set(row.at()));
    return rows;
  }
}
