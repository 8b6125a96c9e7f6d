package org.puzzlemill.ingest;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.formats.RunNames;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.StorageException;

/** {@code POST /api/runs} with {@code results}: a run by splits, whose request has no body. */
final class SplitRoutes implements AutoCloseable {
  private static final int MAX_REQUESTS = 4;
  private static final List<Option<?>> QUERY =
      Stream.of(List.<Option<?>>of(Submission.NAME), SplitRequest.OPTIONS, SplitOptions.ALL)
          .flatMap(List::stream)
          .toList();

  private final Ingest ingest;
  private final BoundedExecutor threads = new BoundedExecutor("submissions", MAX_REQUESTS);

  SplitRoutes(Ingest ingest) {
    this.ingest = ingest;
  }

  /** Must come before the routes of uploads. */
  void addTo(Router router) {
    router
        .post("/api/runs")
        .handler(
            context -> {
              if (context.queryParams().contains(SplitOptions.RESULTS.name())) {
                Options query = Http.query(context, QUERY);
                ingest.checkSolver(query);
                threads.run(context, () -> submit(context, query));
              } else {
                context.next();
              }
            });
  }

  private void submit(RoutingContext context, Options query) {
    List<String> inputs =
        query
            .find(SplitRequest.INPUT)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "results needs input, the files that the workers are to read; an upload cannot be read by splits"));
    SplitRequest request =
        new SplitRequest(inputs, query.find(SplitRequest.BASE).orElse(""), query);
    try {
      RunAttempt attempt =
          ingest.submit(request, Submission.name(query).orElse(RunNames.of(inputs)));
      Http.reply(context, 202, JsonObject.of("id", attempt.run(), "attempt", attempt.number()));
    } catch (SplitRequest.OccupiedException e) {
      throw new HttpError(409, String.valueOf(e.getMessage()));
    } catch (StorageException e) {
      int status =
          switch (e.trouble()) {
            case NOT_ALLOWED -> 403;
            case AWAY -> 503;
            case MISSING, CHANGED, REFUSED -> 400;
          };
      throw new HttpError(status, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    threads.close(Duration.ofSeconds(2));
  }
}
