package org.puzzlemill.aggregator.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.RowFilter;

/** The API over a store's runs. */
public final class RunRoutes {
  private static final Option<OutputFormat> FORMAT =
      Option.choice("format", OutputFormat.class, OutputFormat.CSV, "How rows are written.");
  private static final Option<RowFilter> VERDICT =
      new Option<>(
          "verdict", "VERDICT,...", null, "Only rows with these verdicts.", RowFilter::parse);
  private static final Option<Boolean> WRONG =
      Option.flag("wrong", "Rows with a wrong stored solution, besides any verdicts.");
  static final Option<Long> FROM = Option.whole("from", "1", 0, Long.MAX_VALUE, "The least index.");
  private static final Option<Long> LIMIT =
      Option.whole("limit", null, 0, Long.MAX_VALUE, "The most rows.");

  /** Ingest's answer can reach a client just before the run's notice reaches the store. */
  private static final int TICKS_FOR_A_NEW_RUN = 20;

  private final Store store;

  public RunRoutes(Store store) {
    this.store = store;
  }

  public void addTo(Router router) {
    Http.get(router, "/api/runs", context -> store.runs().stream().map(Run::fields).toList());
    Http.get(router, "/api/runs/:id", context -> run(store, context.pathParam("id")).fields());

    router.get("/api/runs/:id/results").blockingHandler(this::results, false);
    router.post("/api/runs/:id/cancel").blockingHandler(this::cancel, false);
    router.delete("/api/runs/:id").blockingHandler(this::delete, false);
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

  private void results(RoutingContext context) {
    Options query = Http.query(context, List.of(FORMAT, VERDICT, WRONG, FROM, LIMIT));
    Run run = run(store, context.pathParam("id"));
    OutputFormat format = query.get(FORMAT);
    RowFilter filter =
        query.get(WRONG)
            ? new RowFilter(query.find(VERDICT).map(RowFilter::verdicts).orElse(Set.of()), true)
            : query.find(VERDICT).orElse(RowFilter.ALL);
    HttpServerResponse response = context.response().setChunked(true);
    response.putHeader("Content-Type", format.mediaType());
    response.putHeader(
        "Content-Disposition", "attachment; filename=\"" + run.id() + "." + format.ending() + "\"");
    Http.await(response.write(format.header()));
    // Waiting for each write holds the scan to the client's pace.
    store
        .rows(run.id())
        .scan(
            filter,
            query.get(FROM),
            query.find(LIMIT).orElse(Long.MAX_VALUE),
            rows -> Http.await(response.write(Buffer.buffer(format.write(rows, row -> true)))));
    response.end();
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
