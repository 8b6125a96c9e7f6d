package org.puzzlemill.aggregator.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.message.RunIds;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The API over a store's runs. */
public final class RunRoutes {
  /** Ingest's answer can reach a client just before the run's status reaches the store. */
  private static final int TICKS_FOR_A_NEW_RUN = 20;

  private static final int MAX_CHANGES = 32;

  private static final Option<List<String>> NAME =
      Option.repeatable("name", "TEXT", "Only the runs of this name.", text -> text);
  private static final Option<Long> LIMIT =
      Option.whole(
          "limit",
          null,
          1,
          Integer.MAX_VALUE,
          "The most runs. If there are more, the Link header has the next page.");
  private static final Option<String> AFTER =
      Option.text("after", "ID", "", "Go on after this run, the last of the page before.");
  static final Option<Boolean> ALL =
      Option.flag("all", "Add the columns that are written only on request.");
  static final List<Option<?>> OF_LIST = List.of(NAME, LIMIT, AFTER);

  private final Store store;

  /** These wait for the store's lock, and a deletion takes as long as its run is large. */
  private final BoundedExecutor changes =
      new BoundedExecutor("cancellations and deletions", MAX_CHANGES);

  public RunRoutes(Store store) {
    this.store = store;
  }

  public void addTo(Router router) {
    Http.get(router, "/api/runs", this::list);
    Http.get(router, "/api/runs/:id", context -> run(store, context).fields());

    Http.get(router, "/api/runs/:id/columns", this::columns);

    router
        .post("/api/runs/:id/cancel")
        .handler(context -> changes.run(context, () -> cancel(context)));
    router.delete("/api/runs/:id").handler(context -> changes.run(context, () -> delete(context)));
  }

  /** The run that a request's path names. */
  static Run run(Store store, RoutingContext context) {
    return run(store, context.pathParam("id"));
  }

  static Run run(Store store, String id) {
    Optional<Run> run = store.run(id);
    for (int tick = 0; run.isEmpty() && RunIds.isOne(id) && tick < TICKS_FOR_A_NEW_RUN; tick++) {
      ServiceLoop.pause(ServiceLoop.TICK);
      run = store.run(id);
    }
    return run.orElseThrow(() -> HttpError.noSuchRun(id));
  }

  private List<Map<String, Object>> list(RoutingContext context) {
    // Other parameters are passed over, such as one against caches.
    Map<String, String> given = new HashMap<>();
    for (Option<?> option : OF_LIST) {
      context
          .queryParam(option.name())
          .forEach(text -> Options.give(OF_LIST, given, option.name(), text));
    }
    Options query = Options.parse(OF_LIST, given);
    long limit = query.find(LIMIT).orElse((long) Integer.MAX_VALUE);
    List<String> names = query.find(NAME).orElse(List.of());
    List<Run> runs = store.runs(names, query.get(AFTER), limit + 1);
    if (runs.size() > limit) {
      String ofNames =
          names.stream().map(name -> "&name=" + URLEncoder.encode(name, UTF_8)).collect(joining());
      String next = "runs?limit=" + limit + "&after=" + runs.get((int) limit - 1).id() + ofNames;
      context.response().putHeader("Link", "<" + next + ">; rel=\"next\"");
    }
    return runs.stream().limit(limit).map(Run::fields).toList();
  }

  private List<Map<String, Object>> columns(RoutingContext context) {
    Columns columns = run(store, context).columns();
    boolean wantsAll = Http.query(context, List.of(ALL)).get(ALL);
    return Stream.concat(
            columns.usual().stream().map(RunRoutes::describe),
            columns.onRequest().stream()
                .filter(any -> wantsAll)
                .map(RunRoutes::describe)
                .peek(json -> json.put("on_request", true)))
        .toList();
  }

  private static Map<String, Object> describe(Field<?> field) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", field.name());
    json.put("type", Labels.of(field.type()));
    json.put("help", field.help());
    json.put("counted", field.counted());
    json.put("values", field.labels());
    Optional<Analysis> analysis = Schema.analysisOf(field);
    String option = analysis.map(each -> each.option().name()).orElse(null);
    json.put("option", field.spelling() != null ? ReadOptions.KEEP_COLUMNS.name() : option);
    json.put(
        "needs",
        analysis.stream().flatMap(each -> each.needs().stream()).map(Option::name).toList());
    return json;
  }

  private void cancel(RoutingContext context) {
    String id = run(store, context).id();
    store.cancel(id);
    Http.reply(context, 202, run(store, id).fields());
  }

  private void delete(RoutingContext context) {
    store.delete(run(store, context).id());
    context.response().setStatusCode(204).end();
  }
}
