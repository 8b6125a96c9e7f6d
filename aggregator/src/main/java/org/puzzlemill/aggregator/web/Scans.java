package org.puzzlemill.aggregator.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * Answers the requests that take as long as their runs are large, on threads of their own. A scan
 * ends when its client leaves.
 *
 * <p>With {@link #PROGRESS}, the answer is JSON Lines: {@code done} and {@code total} every so
 * often, and at the end the {@code result}.
 */
public final class Scans {
  static final Option<Boolean> PROGRESS =
      Option.flag(
          "progress",
          "Answer with JSON Lines: done and total every so often, and at last the result.");
  private static final int MAX_SCANS = 8;
  private static final Duration PERIOD = Duration.ofMillis(150);

  private final BoundedExecutor threads = new BoundedExecutor("scans", MAX_SCANS);

  /** It must refuse what it will before it first tells the watcher. */
  void answer(RoutingContext context, Options query, IOFunction<Watcher, Object> scan) {
    threads.run(
        context,
        () -> {
          Reporter reporter = new Reporter(context.response(), query.get(PROGRESS));
          Object result = scan.apply(reporter);
          if (query.get(PROGRESS)) {
            reporter.send(JsonObject.of("result", result));
            context.response().end();
          } else {
            Http.reply(context, 200, result);
          }
        });
  }

  private static final class Reporter implements Watcher {
    private final HttpServerResponse response;
    private final boolean isHeard;
    private @Nullable ResponseBody body;
    private Instant next = Instant.EPOCH;

    Reporter(HttpServerResponse response, boolean isHeard) {
      this.response = response;
      this.isHeard = isHeard;
    }

    @Override
    public void reached(long done, long total) {
      if (response.closed()) {
        throw new HttpError(408, "the client has left");
      }
      if (isHeard && Instant.now().isAfter(next)) {
        send(JsonObject.of("done", done, "total", Math.max(done, total)));
        next = Instant.now().plus(PERIOD);
      }
    }

    void send(JsonObject line) {
      if (body == null) {
        // The second header keeps nginx from holding the lines back.
        body =
            new ResponseBody(
                response
                    .putHeader("Content-Type", OutputFormat.JSONL.mediaType())
                    .putHeader("X-Accel-Buffering", "no"));
      }
      byte[] bytes = (line.encode() + "\n").getBytes(UTF_8);
      body.write(bytes, 0, bytes.length);
    }
  }
}
