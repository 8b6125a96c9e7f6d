package org.puzzlemill.aggregator.web;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The routes that look into a run more closely than its summary does. */
public record InsightRoutes(Store store, Scans scans) {
  private static final int HARDEST = 10;

  private static final Option<String> BY =
      Option.text("by", "COLUMN", null, "The column whose values make the groups.");
  private static final Option<String> RUNS =
      Option.text("runs", "ID,...", null, "The runs, set apart by commas.");
  static final List<Option<?>> OF_COMPARISON = List.of(RUNS, BY, ResultRoutes.FROM, Scans.PROGRESS);

  public void addTo(Router router) {
    Http.get(
        router, "/api/runs/:id/throughput", context -> store.rows(run(context).id()).throughput());
    Http.get(router, "/api/runs/:id/hardest", this::hardest);
    router.get("/api/runs/:id/groups").handler(this::groups);
    router.get("/api/comparison").handler(this::comparison);
  }

  private List<Map<String, Object>> hardest(RoutingContext context) {
    List<Field<?>> columns = run(context).plan().columns();
    return store.rows(run(context)).hardest(HARDEST).stream()
        .map(row -> row.values(columns))
        .toList();
  }

  private Run run(RoutingContext context) {
    return RunRoutes.run(store, context);
  }

  private void groups(RoutingContext context) {
    Options query = Http.query(context, List.of(BY, Scans.PROGRESS));
    scans.answer(
        context,
        query,
        watcher ->
            Breakdown.of(
                    store.findings(run(context).withAllRows()).watchedBy(watcher), query.get(BY))
                .fields());
  }

  private void comparison(RoutingContext context) {
    Options query = Http.query(context, OF_COMPARISON);
    scans.answer(context, query, watcher -> compare(query, watcher));
  }

  private Comparison compare(Options query, Watcher watcher) throws IOException {
    Stream<Run> runs =
        Stream.of(query.get(RUNS).split(",", -1)).map(id -> RunRoutes.run(store, id).withAllRows());
    return Comparison.of(
        runs.map(store::findings).toList(), query.find(BY), query.get(ResultRoutes.FROM), watcher);
  }
}
