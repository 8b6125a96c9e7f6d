package org.puzzlemill.ingest;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.protocol.service.Lane;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.duplicates.Repeats;

/** Ingest's HTTP routes. Each upload is read on a thread of its own, off the event loop. */
final class UploadRoutes implements AutoCloseable {
  /** Bounds the memory that uploads take; any more are told to come back. */
  private static final int MAX_UPLOADS = 16;

  private static final int MAX_NAME_LENGTH = 200;
  private static final Duration GRACE = Duration.ofSeconds(10);
  private static final Option<String> NAME =
      Option.text("name", "TEXT", "upload", "The run's name.");
  private static final List<Option<?>> QUERY =
      Stream.concat(Stream.of(NAME), Submission.OPTIONS.stream()).toList();

  private final Ingest ingest;
  private final long maxBytes;
  private final Lane uploads = new Lane("uploads", MAX_UPLOADS);
  private final Lane cancellations = new Lane("cancellations", MAX_UPLOADS);

  UploadRoutes(Ingest ingest, long maxBytes, MeterRegistry registry) {
    this.ingest = ingest;
    this.maxBytes = maxBytes;
    Gauge.builder("puzzlemill.ingest.uploads", uploads, Lane::busy)
        .description("Uploads in progress.")
        .register(registry);
  }

  void addTo(Router router) {
    router.post("/api/runs").handler(this::accept);
    router
        .post("/api/runs/:id/cancel")
        .handler(context -> cancellations.run(context, () -> cancel(context)));
  }

  private void accept(RoutingContext context) {
    Options options = Http.query(context, QUERY);
    if (options.get(NAME).length() > MAX_NAME_LENGTH) {
      throw new BadInputException("a run's name may have " + MAX_NAME_LENGTH + " characters");
    }
    uploads.admit(
        context,
        () -> {
          Corpus corpus = receive(context, options);
          return () -> Http.reply(context, 202, publish(options, corpus));
        });
  }

  private static Corpus receive(RoutingContext context, Options options) {
    InputStream body = new RequestBody(context);
    String type = Objects.requireNonNullElse(context.request().getHeader("Content-Type"), "");
    if (Http.expectsContinue(context.request())) {
      context.response().writeContinue();
    }
    return type.toLowerCase(Locale.ROOT).startsWith("multipart/")
        ? new Multipart(type, body, options.has(Repeats.OTHERS))
        : Corpus.of(options.get(NAME), body);
  }

  private JsonObject publish(Options options, Corpus corpus) {
    Submission submission = Submission.of(options.get(NAME), options, "");
    try {
      long total =
          ingest.publish(
              submission, new CorpusReader(ReadOptions.of(options), maxBytes), corpus, count -> {});
      return JsonObject.of("id", submission.run(), "total", total);
    } catch (CorpusReader.TooLargeException e) {
      throw new HttpError(413, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new HttpError(400, String.valueOf(e.getMessage()));
    }
  }

  private void cancel(RoutingContext context) {
    String run = context.pathParam("id");
    if (!ingest.cancel(run)) {
      throw new HttpError(404, "there is no run '" + run + "'");
    }
    Http.reply(context, 202, Map.of("id", run));
  }

  /** Gives the uploads in progress a moment to finish. */
  @Override
  public void close() {
    cancellations.close(Duration.ZERO);
    uploads.close(GRACE);
  }
}
