package org.puzzlemill.aggregator.web;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Cause;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.splits.results.WrittenPart;

/** The routes that look into a run more closely than its summary does. */
public record InsightRoutes(Store store, Scans scans) {
  private static final int HARDEST = 10;

  private static final Option<String> RUNS =
      Option.text("runs", "ID,...", null, "The runs, set apart by commas.");
  private static final Option<Long> ALONE =
      Option.whole(
          "alone",
          null,
          0,
          Comparison.MOST_RUNS - 1,
          "List only the differences where this run, counted from 0, is the only one to succeed.");
  private static final int LISTED_PARTS = 50;

  static final List<Option<?>> OF_GROUPS = List.of(Grouping.BY, Grouping.PER, Scans.PROGRESS);
  static final List<Option<?>> OF_COMPARISON =
      List.of(RUNS, Grouping.BY, Grouping.PER, ResultRoutes.FROM, ALONE, Scans.PROGRESS);

  public void addTo(Router router) {
    Http.get(
        router, "/api/runs/:id/throughput", context -> store.rows(run(context).id()).throughput());
    Http.get(router, "/api/runs/:id/hardest", this::hardest);
    router.get("/api/runs/:id/groups").handler(this::groups);
    router.get("/api/runs/:id/causes").handler(this::causes);
    Http.get(router, "/api/runs/:id/parts", this::parts);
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
    Options query = Http.query(context, OF_GROUPS);
    Grouping grouping = new Grouping(query.get(Grouping.BY), query.find(Grouping.PER).orElse(""));
    scans.answer(
        context,
        query,
        watcher ->
            Breakdown.of(store.findings(run(context).withAllRows()).watchedBy(watcher), grouping)
                .fields());
  }

  private void causes(RoutingContext context) {
    scans.answer(
        context,
        Http.query(context, List.of(Scans.PROGRESS)),
        watcher -> Cause.allIn(store.findings(run(context)).watchedBy(watcher).rows()));
  }

  private List<JsonObject> parts(RoutingContext context) {
    Run run = run(context);
    long from = Http.query(context, List.of(ResultRoutes.FROM)).get(ResultRoutes.FROM);
    OutputFormat format = new SplitOptions(run.options()).format();
    List<JsonObject> parts = new ArrayList<>();
    store
        .parts(run.id(), from, LISTED_PARTS)
        .forEach(
            (range, written) ->
                parts.add(
                    JsonObject.of("name", ResultsLocation.nameOf(run.id(), range, format))
                        .put("first_index", range.firstIndex())
                        .put("records", range.records())
                        .put("rows", written.map(WrittenPart::rows).orElse(null))
                        .put("bytes", written.map(WrittenPart::bytes).orElse(null))));
    return parts;
  }

  private void comparison(RoutingContext context) {
    Options query = Http.query(context, OF_COMPARISON);
    scans.answer(context, query, watcher -> compare(query, watcher));
  }

  private Comparison compare(Options query, Watcher watcher) throws IOException {
    Stream<Run> runs =
        Stream.of(query.get(RUNS).split(",", -1)).map(id -> RunRoutes.run(store, id).withAllRows());
    return Comparison.of(
        runs.map(store::findings).toList(),
        new Comparison.Question(
            Grouping.of(query),
            query.get(ResultRoutes.FROM),
            query.find(ALONE).stream().mapToInt(Long::intValue).findFirst()),
        watcher);
  }
}
