package org.puzzlemill.formats.select;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/**
 * Chooses the rows that meet all {@code required} conditions and, besides, have one of the
 * verdicts, or a wrong or unreadable stored solution if that is asked, or break one of the {@code
 * expected} conditions. Verdicts stand apart because a batch's counts tell, without unpacking it,
 * whether it has any.
 */
public record RowFilter(
    List<Criterion> required,
    Set<Verdict> verdicts,
    boolean orWrongSolution,
    List<Condition> expected) {
  private static final Set<Entry.StoredSolution> NOT_VALID =
      EnumSet.of(Entry.StoredSolution.WRONG, Entry.StoredSolution.UNREADABLE);

  public static final RowFilter ALL = only(List.of());
  public static final RowFilter NONE = new RowFilter(List.of(), Set.of(), false, List.of());

  /** The rows in which all conditions hold. */
  public static RowFilter only(List<Condition> conditions) {
    return new RowFilter(List.of(), EnumSet.allOf(Verdict.class), false, List.of()).and(conditions);
  }

  /** The rows that make a job's exit status 1. */
  public static RowFilter problems(Settings.Goal goal, List<Condition> expected) {
    Set<Verdict> verdicts = EnumSet.of(Verdict.INVALID, Verdict.UNKNOWN);
    boolean solvedWillDo = goal == Settings.Goal.SOLVE;
    for (Condition condition : expected) {
      EnumSet<Verdict> allowed = allowedBy(List.of(condition));
      if (condition.isOnVerdict()
          && condition.operator() == Condition.Operator.IN
          && allowed.contains(Verdict.SOLVED)) {
        // Whoever asks for a solution is content with one that is known to be the only one.
        allowed.addAll(EnumSet.of(Verdict.UNIQUE, Verdict.MULTIPLE));
        solvedWillDo = true;
      }
      verdicts.addAll(EnumSet.complementOf(allowed));
    }
    if (!solvedWillDo) {
      verdicts.add(Verdict.SOLVED);
    }
    return new RowFilter(List.of(), verdicts, true, others(expected));
  }

  /** Those of this filter's rows in which some conditions hold too. */
  public RowFilter and(List<Condition> conditions) {
    Set<Verdict> left = allowedBy(conditions);
    left.retainAll(verdicts);
    boolean goesByVerdict = !orWrongSolution && expected.isEmpty();
    List<Condition> more = goesByVerdict ? others(conditions) : conditions;
    return new RowFilter(
        Stream.concat(required.stream(), more.stream()).toList(), left, orWrongSolution, expected);
  }

  /** Those of this filter's rows that meet a criterion too. */
  public RowFilter and(Criterion more) {
    List<Criterion> all = Stream.concat(required.stream(), Stream.of(more)).toList();
    return new RowFilter(all, verdicts, orWrongSolution, expected);
  }

  private static EnumSet<Verdict> allowedBy(List<Condition> conditions) {
    EnumSet<Verdict> allowed = EnumSet.allOf(Verdict.class);
    conditions.stream()
        .filter(Condition::isOnVerdict)
        .forEach(condition -> allowed.removeIf(verdict -> !condition.holdsFor(Labels.of(verdict))));
    return allowed;
  }

  private static List<Condition> others(List<Condition> conditions) {
    return conditions.stream().filter(condition -> !condition.isOnVerdict()).toList();
  }

  /** So many rows at most, from an index on. */
  public BitSet select(Block block, long from, long limit) {
    BitSet rows = select(block);
    rows.clear(0, (int) Math.min(Math.max(from - block.firstIndex(), 0), block.size()));
    if (rows.cardinality() > limit) {
      rows.clear(rows.stream().skip(limit).findFirst().orElseThrow(), rows.length());
    }
    return rows;
  }

  public BitSet select(Block block) {
    BitSet rows = new BitSet(block.size());
    if (verdicts.size() == Verdict.values().length) {
      rows.set(0, block.size());
    } else {
      rows.or(withAny(Fields.VERDICT, verdicts).select(block));
    }
    if (orWrongSolution) {
      rows.or(withAny(Fields.STORED_SOLUTION, NOT_VALID).select(block));
    }
    expected.forEach(condition -> rows.or(condition.breaking(block)));
    required.forEach(condition -> rows.and(condition.select(block)));
    return rows;
  }

  private static Condition withAny(Field<?> field, Set<? extends Enum<?>> values) {
    return new Condition(field, Condition.Operator.IN, values.stream().map(Labels::of).toList());
  }

  /** Whether the verdicts that it asks for rule each other out. */
  public boolean choosesNone() {
    return verdicts.isEmpty() && !orWrongSolution && expected.isEmpty();
  }

  /** False only if no row behind these counts is chosen. */
  public boolean mayMatch(Tally tally) {
    return !expected.isEmpty()
        || verdicts.stream().anyMatch(verdict -> tally.count(verdict) > 0)
        || (orWrongSolution
            && NOT_VALID.stream().anyMatch(each -> tally.count(Facet.STORED_SOLUTIONS, each) > 0));
  }
}
