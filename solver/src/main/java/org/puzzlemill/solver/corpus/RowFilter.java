package org.puzzlemill.solver.corpus;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/** Selects the rows with one of the verdicts and, if asked, those with a wrong stored solution. */
public record RowFilter(Set<Verdict> verdicts, boolean orWrongSolution) implements Predicate<Row> {
  public static final RowFilter ALL = new RowFilter(EnumSet.allOf(Verdict.class), false);

  /** Reads a list of verdicts such as {@code multiple,unsat}. */
  public static RowFilter parse(String list) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    Pattern.compile(",")
        .splitAsStream(list)
        .forEach(label -> verdicts.add(Labels.parse(Verdict.class, label)));
    return new RowFilter(verdicts, false);
  }

  /** The rows that make a job's exit status 1. */
  public static RowFilter problems(Settings.Goal goal, Optional<Verdict> expected) {
    Set<Verdict> verdicts = EnumSet.of(Verdict.INVALID, Verdict.UNKNOWN);
    if (goal == Settings.Goal.CLASSIFY) {
      verdicts.add(Verdict.SOLVED);
    }
    if (expected.isPresent()) {
      verdicts.addAll(EnumSet.complementOf(EnumSet.of(expected.get())));
      if (expected.get() == Verdict.SOLVED) {
        // Whoever asks for a solution is content with one that is known to be the only one.
        verdicts.removeAll(EnumSet.of(Verdict.SOLVED, Verdict.UNIQUE, Verdict.MULTIPLE));
      }
    }
    return new RowFilter(verdicts, true);
  }

  @Override
  public boolean test(Row row) {
    return verdicts.contains(row.result().verdict()) || (orWrongSolution && row.hasWrongSolution());
  }

  public boolean matchesAnyOf(Tally tally) {
    return verdicts.stream().anyMatch(verdict -> tally.count(verdict) > 0)
        || (orWrongSolution && tally.count(Facet.STORED_SOLUTIONS, Entry.StoredSolution.WRONG) > 0);
  }
}
