package org.puzzlemill.solver.audits.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.candidates.PossibleValues;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.audits.count.SolutionCount;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.minimal.Minimal;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.SolveTime;

/** Every analysis, column and facet that this version knows. */
public final class Schema {
  public static final List<Analysis> ANALYSES =
      List.of(
          new Minimal(),
          new SolutionCount(),
          new Canonical(),
          Repeats.WITHIN,
          Repeats.AGAINST,
          new Rate(),
          new Explain(),
          new Grading(),
          SharedSolutions.WITHIN,
          SharedSolutions.AGAINST,
          new PossibleValues());

  /** The columns that are always written, in their order. Others come only when asked for. */
  public static final List<Field<?>> STANDARD =
      List.of(
          Fields.INDEX,
          Fields.SOURCE,
          Fields.LINE,
          Fields.LABEL,
          Fields.KIND,
          Fields.PUZZLE,
          Fields.VERDICT,
          Fields.SOLUTION,
          Fields.SECOND_SOLUTION,
          Fields.DECIDED_BY,
          Fields.BP_STATUS,
          Fields.BP_REASON,
          Fields.BP_ITERATIONS,
          Fields.BP_RESIDUAL,
          Fields.BP_TIES,
          Fields.SAT_DECISIONS,
          Fields.SAT_MILLIS,
          Fields.SOLUTION_COUNT,
          Fields.MINIMAL,
          Fields.STORED_SOLUTION,
          Fields.MESSAGE,
          Fields.RULES,
          Fields.PROBLEM);

  /** Any run has these and gives them on request, unless a kept field of the input has the name. */
  static final List<Field<?>> YIELDING =
      List.of(SolveTime.MILLIS, Fields.VARIABLES, Fields.RATIO, Fields.CAUSE);

  public static final List<Field<?>> ALL =
      Stream.of(standardAnd(ANALYSES), List.<Field<?>>of(Fields.CLUES, Fields.SYMBOLS), YIELDING)
          .flatMap(List::stream)
          .toList();

  private Schema() {}

  static List<Field<?>> standardAnd(List<Analysis> analyses) {
    return Stream.concat(
            STANDARD.stream(), analyses.stream().flatMap(analysis -> analysis.fields().stream()))
        .distinct()
        .toList();
  }

  /** The analysis that fills a column, if one does. */
  public static Optional<Analysis> analysisOf(Field<?> field) {
    return ANALYSES.stream().filter(analysis -> analysis.fields().contains(field)).findFirst();
  }
}
