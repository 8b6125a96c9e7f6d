package org.puzzlemill.formats.view;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.explain.Explanation;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.SolveTime;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.Trace;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;

/** One solved record as the dashboard shows it, in maps for JSON. */
public record RecordView(Row row) {
  private static final Duration TIME_TO_EXPLAIN = Duration.ofSeconds(10);
  private static final int NAMED_PLACES = 100;

  /** Its columns and its boards. */
  public Map<String, Object> result(Columns columns) {
    Map<String, Object> fields = row.values(columns.plan().columns());
    fields.putAll(row.values(List.of(Fields.SYMBOLS, SolveTime.MILLIS)));
    if (!columns.inputs().isEmpty()) {
      fields.put("input", spellings(columns.inputs()));
    }
    Puzzle puzzle = row.puzzle();
    if (puzzle != null) {
      List<Solution> solutions = row.solutions();
      fields.put("board", new BoardViews(row).solved(puzzle));
      if (solutions.size() == 2) {
        IntPredicate differs = place -> solutions.get(0).get(place) != solutions.get(1).get(place);
        fields.put(
            "differences",
            places(IntStream.range(0, puzzle.answerSize()).filter(differs).boxed().toList()));
      }
      Solution stored = row.attached(Fields.STORED_VALUES).orElse(null);
      if (stored != null && stored.size() == puzzle.answerSize() && !puzzle.isSolvedBy(stored)) {
        fields.put("key_board", new BoardViews(row).stored(puzzle, stored));
      }
    }
    return fields;
  }

  /** As text, since a browser would round a long number. */
  private Map<String, String> spellings(List<Field<?>> inputs) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Field<?> field : inputs) {
      texts.put(field.name(), row.block().get(requireNonNull(field.spelling())).get(row.at()));
    }
    texts.values().removeIf(String::isEmpty);
    return texts;
  }

  /**
   * The reason and the fix of a row that has a puzzle. They are worked out, unless the row has
   * them.
   */
  public Map<String, Object> explanation() {
    Puzzle puzzle = puzzle();
    boolean isUnsat = row.has(Fields.VERDICT, Verdict.UNSAT);
    if (row.value(Explain.EXPLANATION) == null || (isUnsat && Explain.faults(row).isEmpty())) {
      Explain.fill(row, new Guessing(), Deadline.after(TIME_TO_EXPLAIN.toNanos()));
    }
    Map<String, Object> fields =
        row.values(List.of(Explain.EXPLANATION, Explain.MENDED, Fields.MESSAGE));
    if (isUnsat) {
      List<Integer> givens = Explain.conflict(row);
      List<Integer> contradiction = givens.isEmpty() ? contradiction() : List.of();
      fields.put(
          givens.isEmpty() ? "contradiction" : "conflict",
          givens.isEmpty() ? places(contradiction) : givens);
      new BoardViews(row)
          .faulty(puzzle, contradiction)
          .ifPresent(view -> fields.put("marked_board", view));
    }
    Explain.fixed(row)
        .ifPresent(
            fixed -> {
              fields.put("edits", Explanation.edits(row, fixed));
              fields.put("board", new BoardViews(row).fixed(puzzle, fixed));
            });
    return fields;
  }

  /**
   * BP's steps on a row that has a puzzle. Weights are in thousandths, and only an impossible value
   * has none.
   */
  public Map<String, @Nullable Object> trace(Settings settings) {
    Puzzle puzzle = puzzle();
    List<Double> residuals = new ArrayList<>();
    List<int[]> frames = new ArrayList<>();
    BpReport report =
        Trace.film(
            puzzle,
            Genres.rulesOf(puzzle),
            settings,
            Genres.boardOf(puzzle).isEmpty() ? BoardViews.MOST_VARIABLES : puzzle.answerSize(),
            (weights, residual) -> {
              residuals.add(residual);
              frames.add(
                  Arrays.stream(weights)
                      .flatMapToDouble(Arrays::stream)
                      .mapToInt(weight -> (int) Math.ceil(1000 * weight))
                      .toArray());
            });
    BpReport.Reason reason = report.reason();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("status", Labels.of(report.status()));
    fields.put("reason", reason == null ? "" : Labels.of(reason));
    fields.put("residuals", residuals);
    fields.put("weights", frames);
    fields.put(
        "contradiction",
        report.status() == BpReport.Status.REFUTED ? places(contradiction()) : null);
    return fields;
  }

  private Puzzle puzzle() {
    return requireNonNull(row.puzzle());
  }

  private List<Integer> contradiction() {
    return Trace.contradiction(puzzle(), Genres.rulesOf(puzzle()));
  }

  /** The places of an answer, and the names of the first. */
  private Map<String, Object> places(List<Integer> places) {
    List<Integer> first = places.stream().limit(NAMED_PLACES).toList();
    List<String> names = first.stream().map(Genres.rulesOf(puzzle())::nameOf).toList();
    return Map.of("count", places.size(), "first", first, "names", names);
  }
}
