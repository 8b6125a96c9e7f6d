package org.puzzlemill.ingest;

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
import org.apache.commons.io.IOUtils;
import org.puzzlemill.formats.intake.Inspection;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** Ingest's HTTP routes. Each upload is read on a thread of its own, off the event loop. */
final class UploadRoutes implements AutoCloseable {
  /** Bounds the memory that uploads take; any more are told to come back. */
  private static final int MAX_UPLOADS = 16;

  private static final int INSPECTED_RECORDS = 1000;
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final List<Option<?>> QUERY =
      Stream.concat(Stream.of(Submission.NAME), Submission.OPTIONS.stream()).toList();

  private final Ingest ingest;
  private final long maxBytes;
  private final BoundedExecutor uploads = new BoundedExecutor("uploads", MAX_UPLOADS);
  private final BoundedExecutor cancellations = new BoundedExecutor("cancellations", MAX_UPLOADS);

  UploadRoutes(Ingest ingest, long maxBytes, Metrics metrics) {
    this.ingest = ingest;
    this.maxBytes = maxBytes;
    metrics.gauge("ingest.uploads", "Uploads in progress.", uploads::busy);
  }

  void addTo(Router router) {
    router.post("/api/runs").handler(context -> accept(context, 202, this::publish));
    router.post("/api/inspect").handler(context -> accept(context, 200, this::inspect));
    router
        .post("/api/runs/:id/cancel")
        .handler(context -> cancellations.run(context, () -> cancel(context)));
  }

  /** What is done with a corpus. It returns the answer. */
  private interface Use {
    JsonObject apply(String name, Options options, CorpusReader reader, Corpus corpus)
        throws IOException;
  }

  private void accept(RoutingContext context, int status, Use use) {
    Options options = Http.query(context, QUERY);
    String name = Submission.name(options).orElse("upload");
    ingest.checkSolver(options);
    uploads.admit(
        context,
        () -> {
          InputStream body = new RequestBody(context);
          if (Http.expectsContinue(context.request())) {
            context.response().writeContinue();
          }
          String type = Objects.requireNonNullElse(context.request().getHeader("Content-Type"), "");
          Corpus corpus =
              type.toLowerCase(Locale.ROOT).startsWith("multipart/")
                  ? new Multipart(type, body, options.has(Repeats.OTHERS))
                  : Corpus.of(name, body);
          return () -> {
            try {
              CorpusReader reader = new CorpusReader(ReadOptions.of(options), maxBytes);
              JsonObject answer = use.apply(name, options, reader, corpus);
              if (status == 200) {
                // A client reads no answer before it has sent all.
                IOUtils.skip(body, maxBytes);
              }
              Http.reply(context, status, answer);
            } catch (CorpusReader.TooLargeException e) {
              throw new HttpError(413, String.valueOf(e.getMessage()));
            } catch (IOException e) {
              throw new HttpError(400, String.valueOf(e.getMessage()));
            }
          };
        });
  }

  private JsonObject publish(String name, Options options, CorpusReader reader, Corpus corpus)
      throws IOException {
    Submission submission = Submission.of(name, options, "");
    return JsonObject.of(
        "id", submission.run(), "total", ingest.publish(submission, reader, corpus, count -> {}));
  }

  private JsonObject inspect(String name, Options options, CorpusReader reader, Corpus corpus)
      throws IOException {
    StringBuilder text = new StringBuilder();
    boolean isWhole = Inspection.describe(corpus, reader, INSPECTED_RECORDS, text::append);
    return JsonObject.of("text", text.toString(), "whole", isWhole);
  }

  private void cancel(RoutingContext context) {
    String run = context.pathParam("id");
    if (!ingest.cancel(run)) {
      throw HttpError.noSuchRun(run);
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
