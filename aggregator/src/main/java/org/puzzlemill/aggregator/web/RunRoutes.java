package org.puzzlemill.aggregator.web;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.protocol.service.Lane;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.analysis.Schema;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;

/** The API over a store's runs. */
public final class RunRoutes {
  private static final Option<OutputFormat> FORMAT =
      Option.choice("format", OutputFormat.class, OutputFormat.CSV, "How rows are written.");
  private static final Option<Set<Verdict>> VERDICT =
      new Option<>(
          "verdict",
          "VERDICT,...",
          null,
          "Only rows with these verdicts, set apart by commas.",
          list ->
              Pattern.compile(",")
                  .splitAsStream(list)
                  .map(label -> Labels.parse(Verdict.class, label))
                  .collect(Collectors.toSet()));
  private static final Option<List<String>> BREAKS =
      Condition.option("breaks", "Rows in which a condition fails, besides any verdicts.");
  private static final Option<List<String>> ONLY =
      Condition.option("only", "Only rows in which each condition holds, such as clues<25.");
  private static final Option<Boolean> WRONG =
      Option.flag("wrong", "Rows with a wrong stored solution, besides any verdicts.");
  static final Option<Long> FROM = Option.whole("from", "1", 0, Long.MAX_VALUE, "The least index.");
  private static final Option<Long> LIMIT =
      Option.whole("limit", null, 0, Long.MAX_VALUE, "The most rows.");

  static final List<Option<?>> SELECTING_OPTIONS = List.of(RowWriter.COLUMNS, ONLY, BREAKS);
  private static final List<Option<?>> RESULT_OPTIONS =
      Stream.concat(Stream.of(FORMAT, VERDICT, WRONG, FROM, LIMIT), SELECTING_OPTIONS.stream())
          .toList();

  /** Ingest's answer can reach a client just before the run's notice reaches the store. */
  private static final int TICKS_FOR_A_NEW_RUN = 20;

  private static final int MAX_CHANGES = 32;

  private final Store store;
  private final Downloads downloads = new Downloads();

  /** These wait for the store's lock, and a deletion takes as long as its run is large. */
  private final Lane changes = new Lane("cancellations and deletions", MAX_CHANGES);

  public RunRoutes(Store store) {
    this.store = store;
  }

  public void addTo(Router router) {
    Http.get(router, "/api/runs", context -> store.runs().stream().map(Run::fields).toList());
    Http.get(router, "/api/runs/:id", context -> run(store, context.pathParam("id")).fields());

    Http.get(router, "/api/runs/:id/columns", this::columns);
    router.get("/api/runs/:id/results").blockingHandler(this::results, false);
    router
        .post("/api/runs/:id/cancel")
        .handler(context -> changes.run(context, () -> cancel(context)));
    router.delete("/api/runs/:id").handler(context -> changes.run(context, () -> delete(context)));
  }

  static Run run(Store store, String id) {
    Optional<Run> run = store.run(id);
    for (int tick = 0;
        run.isEmpty() && id.matches("[0-9a-f]{12}") && tick < TICKS_FOR_A_NEW_RUN;
        tick++) {
      Loop.pause(Loop.TICK);
      run = store.run(id);
    }
    return run.orElseThrow(() -> new HttpError(404, "there is no run '" + id + "'"));
  }

  private List<Map<String, Object>> columns(RoutingContext context) {
    return run(store, context.pathParam("id")).columns().usual().stream()
        .map(RunRoutes::describe)
        .toList();
  }

  private static Map<String, Object> describe(Field<?> field) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", field.name());
    json.put("type", Labels.of(field.type()));
    json.put("help", field.help());
    json.put("counted", field.counted());
    json.put(
        "option",
        field.spelling() != null
            ? ReadOptions.KEEP_COLUMNS.name()
            : Schema.analysisOf(field).map(each -> each.option().name()).orElse(null));
    return json;
  }

  private static RowFilter filter(Options query, Columns columns) {
    boolean choosesSome = query.has(VERDICT) || query.get(WRONG) || query.has(BREAKS);
    RowFilter any =
        new RowFilter(
            List.of(),
            query.find(VERDICT).orElse(Set.of()),
            query.get(WRONG),
            Condition.given(query, BREAKS, columns));
    return (choosesSome ? any : RowFilter.ALL).and(Condition.given(query, ONLY, columns));
  }

  private void results(RoutingContext context) {
    Options query = Http.query(context, RESULT_OPTIONS);
    Run run = run(store, context.pathParam("id"));
    Columns columns = run.columns();
    long limit = query.find(LIMIT).orElse(Long.MAX_VALUE);
    Export export =
        new Export(
            RowWriter.of(query.get(FORMAT), query, columns),
            store.findings(run),
            new Choice(filter(query, columns), query.get(FROM), limit));
    downloads.send(context, export, limit, run.id() + "." + export.ending());
  }

  private void cancel(RoutingContext context) {
    String id = run(store, context.pathParam("id")).id();
    store.cancel(id);
    Http.reply(context, 202, run(store, id).fields());
  }

  private void delete(RoutingContext context) {
    store.delete(run(store, context.pathParam("id")).id());
    context.response().setStatusCode(204).end();
  }
}
