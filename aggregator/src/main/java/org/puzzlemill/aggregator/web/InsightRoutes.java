package org.puzzlemill.aggregator.web;

import static java.util.stream.Collectors.toMap;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoredRows;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Row;

/** The routes that look into a run more closely than its summary does. */
public record InsightRoutes(Store store, Scans scans) {
  private static final int HARDEST = 10;
  private static final int LISTED_DIFFERENCES = 50;

  /** One request compares no more records than this, however large the runs. */
  private static final int COMPARED = 50_000;

  private static final Option<String> BY =
      Option.text("by", "COLUMN", null, "The column whose values make the groups.");
  private static final Option<String> RUNS =
      Option.text("runs", "ID,...", null, "The runs, set apart by commas.");
  static final List<Option<?>> OF_COMPARISON = List.of(RUNS, BY, ResultRoutes.FROM, Scans.PROGRESS);

  public void addTo(Router router) {
    Http.get(router, "/api/runs/:id/throughput", context -> rows(context, "id").throughput());
    Http.get(router, "/api/runs/:id/hardest", this::hardest);
    router.get("/api/runs/:id/groups").handler(this::groups);
    router.get("/api/comparison").handler(this::comparison);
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

  private void groups(RoutingContext context) {
    Options query = Http.query(context, List.of(BY, Scans.PROGRESS));
    scans.answer(
        context,
        query,
        watcher ->
            Breakdown.of(
                    store
                        .findings(RunRoutes.run(store, context.pathParam("id")))
                        .watchedBy(watcher),
                    query.get(BY))
                .fields());
  }

  private void comparison(RoutingContext context) {
    Options query = Http.query(context, OF_COMPARISON);
    scans.answer(
        context,
        query,
        watcher ->
            Comparison.of(
                Stream.of(query.get(RUNS).split(",", -1))
                    .map(id -> store.findings(RunRoutes.run(store, id)))
                    .toList(),
                query.find(BY),
                query.get(ResultRoutes.FROM),
                watcher));
  }

  /** Records are paired by their index, and only where both runs have the same puzzle there. */
  private Map<String, Object> compare(RoutingContext context) {
    long from =
        Math.min(
            Http.query(context, List.of(ResultRoutes.FROM)).get(ResultRoutes.FROM),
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
