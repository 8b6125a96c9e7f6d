package org.puzzlemill.aggregator.web;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Map;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.view.RecordView;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** The routes that look into one record. */
public record RecordRoutes(Store store, Scans scans) {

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
    return new RecordView(row(context)).result(RunRoutes.run(store, context).columns());
  }

  private RecordView withPuzzle(RoutingContext context, String purpose) {
    Row row = row(context);
    if (row.puzzle() == null) {
      throw new HttpError(404, "the record has no puzzle " + purpose);
    }
    return new RecordView(row);
  }

  private Map<String, Object> explanation(RoutingContext context) {
    return withPuzzle(context, "to explain").explanation();
  }

  /** Computed afresh, with the run's settings. */
  private Object trace(RoutingContext context) {
    Options query = Http.query(context, List.of(Settings.BP));
    Settings settings = new Settings(RunRoutes.run(store, context).options());
    return withPuzzle(context, "for BP to work on")
        .trace(
            query.has(Settings.BP)
                ? settings.with(Settings.BP, Labels.of(query.get(Settings.BP)))
                : settings);
  }
}
