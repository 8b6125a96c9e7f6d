package org.puzzlemill.aggregator.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoredRows;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Breakdown;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.protocol.service.Lane;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.candidates.Guessing;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.explain.Explain;
import org.puzzlemill.solver.explain.Explanation;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.rules.Trace;

/** The routes that look into a run more closely than its summary does. */
public final class InsightRoutes {
  private static final int HARDEST = 10;
  private static final int LISTED_DIFFERENCES = 50;

  /** One request compares no more records than this, however large the runs. */
  private static final int COMPARED = 50_000;

  private static final Option<String> BY =
      Option.text("by", "COLUMN", null, "The column whose values make the groups.");
  private static final Duration TIME_TO_EXPLAIN = Duration.ofSeconds(10);
  private static final int MAX_SCANS = 4;

  private final Store store;

  /** These take as long as their run is large. */
  private final Lane scans = new Lane("breakdowns", MAX_SCANS);

  public InsightRoutes(Store store) {
    this.store = store;
  }

  public void addTo(Router router) {
    Http.get(router, "/api/runs/:id/throughput", context -> rows(context, "id").throughput());
    Http.get(router, "/api/runs/:id/hardest", this::hardest);
    Http.get(router, "/api/runs/:id/results/:index", this::result);
    Http.get(router, "/api/runs/:id/results/:index/bp", this::trace);
    Http.get(router, "/api/runs/:id/results/:index/explanation", this::explanation);
    router
        .get("/api/runs/:id/groups")
        .handler(context -> scans.run(context, () -> Http.reply(context, 200, groups(context))));
    Http.get(router, "/api/runs/:id/compare/:other", this::compare);
  }

  private List<Field<?>> columns(RoutingContext context, String parameter) {
    return RunRoutes.run(store, context.pathParam(parameter)).plan().columns();
  }

  private List<Map<String, Object>> hardest(RoutingContext context) {
    List<Field<?>> columns = columns(context, "id");
    return rows(context, "id").hardest(HARDEST).stream().map(row -> row.values(columns)).toList();
  }

  private StoredRows rows(RoutingContext context, String parameter) {
    return store.rows(RunRoutes.run(store, context.pathParam(parameter)).id());
  }

  private Row row(RoutingContext context) {
    String text = context.pathParam("index");
    long index = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    return rows(context, "id").find(RowFilter.ALL, index, 1).stream()
        .filter(row -> row.index() == index)
        .findFirst()
        .orElseThrow(() -> new HttpError(404, "the run has no result " + text));
  }

  private Map<String, Object> result(RoutingContext context) {
    Row row = row(context);
    Columns columns = RunRoutes.run(store, context.pathParam("id")).columns();
    Map<String, Object> fields = row.values(columns.plan().columns());
    fields.putAll(row.values(List.of(Fields.SYMBOLS)));
    if (!columns.inputs().isEmpty()) {
      fields.put("input", spellings(row, columns.inputs()));
    }
    Puzzle puzzle = row.puzzle();
    if (puzzle != null) {
      fields.put("board", Genres.sceneOf(puzzle, row.solutions()).inSymbols(row.symbols()));
    }
    return fields;
  }

  private Map<String, Object> groups(RoutingContext context) {
    return Breakdown.of(
            store.findings(RunRoutes.run(store, context.pathParam("id"))),
            Http.query(context, List.of(BY)).get(BY))
        .fields();
  }

  /** Computed afresh, unless the run has it. */
  private Map<String, Object> explanation(RoutingContext context) {
    Row row = row(context);
    if (row.puzzle() == null) {
      throw new HttpError(404, "the record has no puzzle to explain");
    }
    if (row.value(Explain.EXPLANATION) == null) {
      Explain.fill(row, new Guessing(), Deadline.after(TIME_TO_EXPLAIN.toNanos()));
    }
    Map<String, Object> fields =
        row.values(List.of(Explain.EXPLANATION, Explain.MENDED, Fields.MESSAGE));
    Explain.mended(row)
        .ifPresent(
            mended -> {
              fields.put("edits", Explanation.edits(row, mended));
              fields.put("board", Genres.sceneOf(mended, List.of()).inSymbols(row.symbols()));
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
    Settings settings = new Settings(RunRoutes.run(store, context.pathParam("id")).options());
    List<Double> residuals = new ArrayList<>();
    List<int[]> frames = new ArrayList<>();
    BpReport report =
        Trace.film(
            puzzle,
            Genres.rulesOf(puzzle),
            query.has(Settings.BP)
                ? settings.with(Settings.BP, Labels.of(query.get(Settings.BP)))
                : settings,
            Genres.sceneOf(puzzle, List.of()) instanceof Scene.Truths
                ? Scene.MOST_TRUTHS
                : puzzle.answerSize(),
            (weights, residual) -> {
              residuals.add(residual);
              frames.add(
                  Arrays.stream(weights)
                      .flatMapToDouble(Arrays::stream)
                      .mapToInt(weight -> (int) Math.ceil(1000 * weight))
                      .toArray());
            });
    BpReport.Reason reason = report.reason();
    return JsonObject.of(
        "status",
        Labels.of(report.status()),
        "reason",
        reason == null ? "" : Labels.of(reason),
        "residuals",
        residuals,
        "weights",
        frames);
  }

  /** Records are paired by their index, and only where both runs have the same puzzle there. */
  private Map<String, Object> compare(RoutingContext context) {
    long from =
        Math.min(
            Http.query(context, List.of(RunRoutes.FROM)).get(RunRoutes.FROM),
            Long.MAX_VALUE - COMPARED);
    Map<Long, Row> firsts =
        rows(context, "id").find(RowFilter.ALL, from, COMPARED).stream()
            .filter(row -> row.index() < from + COMPARED)
            .collect(toMap(Row::index, row -> row));
    List<Field<?>> firstColumns = columns(context, "id");
    List<Field<?>> secondColumns = columns(context, "other");
    List<JsonObject> listed = new ArrayList<>();
    Map<String, Object> counts =
        new TreeMap<>(Map.of("paired", 0, "only_first", 0, "only_second", 0));
    Consumer<String> count = name -> counts.merge(name, 1, (a, b) -> (Integer) a + 1);
    rows(context, "other")
        .scan(
            RowFilter.ALL,
            from,
            COMPARED,
            (block, chosen) -> {
              for (int at : chosen.stream().toArray()) {
                Row second = new Row(block, at);
                Row first = firsts.get(second.index());
                if (first != null
                    && first.puzzle() != null
                    && first.puzzle().equals(second.puzzle())) {
                  count.accept("paired");
                  if (first.bpSucceeded() != second.bpSucceeded()) {
                    count.accept(first.bpSucceeded() ? "only_first" : "only_second");
                    if (listed.size() < LISTED_DIFFERENCES) {
                      listed.add(
                          JsonObject.of(
                              "first",
                              first.values(firstColumns),
                              "second",
                              second.values(secondColumns)));
                    }
                  }
                }
              }
            });
    counts.putAll(Map.of("from", from, "to", from + COMPARED - 1, "differences", listed));
    return counts;
  }
}
