package org.puzzlemill.aggregator.web;

import static java.util.Objects.requireNonNull;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.explain.Explanation;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.Trace;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;

/** The routes that look into one record. */
public record RecordRoutes(Store store, Scans scans) {
  private static final Duration TIME_TO_EXPLAIN = Duration.ofSeconds(10);
  private static final int NAMED_PLACES = 100;

  public void addTo(Router router) {
    Http.get(router, "/api/runs/:id/results/:index", this::result);
    Http.get(router, "/api/runs/:id/results/:index/bp", this::trace);
    router
        .get("/api/runs/:id/results/:index/explanation")
        .handler(context -> scans.answer(context, Options.NONE, watcher -> explanation(context)));
  }

  private Row row(RoutingContext context) {
    String text = context.pathParam("index");
    long index = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    Run run = RunRoutes.run(store, context);
    String holder = run.splits().isPresent() ? "the run's sample" : "the run";
    return store.rows(run).find(RowFilter.ALL, index, 1).stream()
        .filter(row -> row.index() == index)
        .findFirst()
        .orElseThrow(() -> new HttpError(404, holder + " has no result " + text));
  }

  private Map<String, Object> result(RoutingContext context) {
    Row row = row(context);
    Columns columns = RunRoutes.run(store, context).columns();
    Map<String, Object> fields = row.values(columns.plan().columns());
    fields.putAll(row.values(List.of(Fields.SYMBOLS)));
    if (!columns.inputs().isEmpty()) {
      fields.put("input", spellings(row, columns.inputs()));
    }
    Puzzle puzzle = row.puzzle();
    if (puzzle != null) {
      List<Solution> solutions = row.solutions();
      fields.put("board", new BoardViews(row).solved(puzzle));
      if (solutions.size() == 2) {
        IntPredicate differs = place -> solutions.get(0).get(place) != solutions.get(1).get(place);
        List<Integer> places =
            IntStream.range(0, puzzle.answerSize()).filter(differs).boxed().toList();
        fields.put("differences", places(puzzle, places));
      }
      Solution stored = row.attached(Fields.STORED_VALUES).orElse(null);
      if (stored != null && stored.size() == puzzle.answerSize() && !puzzle.isSolvedBy(stored)) {
        fields.put("key_board", new BoardViews(row).stored(puzzle, stored));
      }
    }
    return fields;
  }

  /** Computed afresh, unless the run has it. */
  private Map<String, Object> explanation(RoutingContext context) {
    Row row = row(context);
    Puzzle puzzle = row.puzzle();
    if (puzzle == null) {
      throw new HttpError(404, "the record has no puzzle to explain");
    }
    boolean isUnsat = row.has(Fields.VERDICT, Verdict.UNSAT);
    if (row.value(Explain.EXPLANATION) == null || (isUnsat && Explain.faults(row).isEmpty())) {
      Explain.fill(row, new Guessing(), Deadline.after(TIME_TO_EXPLAIN.toNanos()));
    }
    Map<String, Object> fields =
        row.values(List.of(Explain.EXPLANATION, Explain.MENDED, Fields.MESSAGE));
    if (isUnsat) {
      List<Integer> givens = Explain.conflict(row);
      List<Integer> contradiction =
          givens.isEmpty() ? Trace.contradiction(puzzle, Genres.rulesOf(puzzle)) : List.of();
      fields.put(
          givens.isEmpty() ? "contradiction" : "conflict",
          givens.isEmpty() ? places(puzzle, contradiction) : givens);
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

  /** As text, since a browser would round a long number. */
  private static Map<String, String> spellings(Row row, List<Field<?>> inputs) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Field<?> field : inputs) {
      texts.put(field.name(), row.block().get(requireNonNull(field.spelling())).get(row.at()));
    }
    texts.values().removeIf(String::isEmpty);
    return texts;
  }

  /**
   * Computed afresh, with the run's settings. Weights are in thousandths, and only an impossible
   * value has none.
   */
  private JsonObject trace(RoutingContext context) {
    Options query = Http.query(context, List.of(Settings.BP));
    Puzzle puzzle = row(context).puzzle();
    if (puzzle == null) {
      throw new HttpError(404, "the record has no puzzle for BP to work on");
    }
    Settings settings = new Settings(RunRoutes.run(store, context).options());
    List<Double> residuals = new ArrayList<>();
    List<int[]> frames = new ArrayList<>();
    BpReport report =
        Trace.film(
            puzzle,
            Genres.rulesOf(puzzle),
            query.has(Settings.BP)
                ? settings.with(Settings.BP, Labels.of(query.get(Settings.BP)))
                : settings,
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
    boolean isRefuted = report.status() == BpReport.Status.REFUTED;
    return JsonObject.of("status", Labels.of(report.status()))
        .put("reason", reason == null ? "" : Labels.of(reason))
        .put("residuals", residuals)
        .put("weights", frames)
        .put("contradiction", isRefuted ? contradiction(puzzle) : null);
  }

  /** The places of an answer, and the names of the first. */
  private static JsonObject places(Puzzle puzzle, List<Integer> places) {
    Rules rules = Genres.rulesOf(puzzle);
    List<Integer> first = places.stream().limit(NAMED_PLACES).toList();
    List<String> names = first.stream().map(rules::nameOf).toList();
    return JsonObject.of("count", places.size(), "first", first, "names", names);
  }

  private static JsonObject contradiction(Puzzle puzzle) {
    return places(puzzle, Trace.contradiction(puzzle, Genres.rulesOf(puzzle)));
  }
}
