package org.puzzlemill.ingest;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.puzzlemill.formats.intake.Inspection;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.study.Sweep;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.service.BoundedExecutor;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** Ingest's HTTP routes. Each upload is read on a thread of its own, off the event loop. */
final class UploadRoutes implements AutoCloseable {
  /** Bounds the memory that uploads take; any more are told to come back. */
  private static final int MAX_UPLOADS = 16;

  private static final int INSPECTED_RECORDS = 1000;
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final List<Option<?>> QUERY =
      Stream.concat(Stream.of(Submission.NAME), Submission.OPTIONS.stream()).toList();

  private static final List<Option<?>> OF_SWEEP =
      Stream.concat(
              Sweep.OPTIONS.stream(),
              QUERY.stream().filter(option -> !Settings.OPTIONS.contains(option)))
          .toList();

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
    router
        .post("/api/runs")
        .handler(context -> accept(context, 202, query(context), this::publish));
    router
        .post("/api/inspect")
        .handler(context -> accept(context, 200, query(context), this::inspect));
    router.post("/api/sweeps").handler(this::acceptSweep);
    router
        .post("/api/runs/:id/cancel")
        .handler(context -> cancellations.run(context, () -> cancel(context)));
  }

  /** A request's corpus, and how it is to be read. */
  private record Upload(Options options, String type, InputStream body, long maxBytes) {
    String name() {
      return Submission.name(options).orElse("upload");
    }

    Corpus corpus() {
      return type.toLowerCase(Locale.ROOT).startsWith("multipart/")
          ? new Multipart(type, body, options.has(Repeats.OTHERS))
          : Corpus.of(name(), body);
    }

    CorpusReader reader() {
      return new CorpusReader(ReadOptions.of(options), maxBytes);
    }
  }

  private Options query(RoutingContext context) {
    Options options = Http.query(context, QUERY);
    ingest.checkSolver(options);
    return options;
  }

  /** Every combination is checked before any run starts. */
  private void acceptSweep(RoutingContext context) {
    Options options = Http.query(context, OF_SWEEP);
    List<Sweep.Combination> all = Sweep.of(options);
    all.forEach(each -> ingest.checkSolver(new Plan(each.options()).options()));
    accept(context, 202, options, upload -> sweep(upload, all, context.response()::closed));
  }

  /** {@code use} returns the answer. */
  private void accept(
      RoutingContext context, int status, Options options, IOFunction<Upload, JsonObject> use) {
    // A name that is too long is refused before the body is sent.
    Submission.name(options);
    uploads.admit(
        context,
        () -> {
          InputStream body = new RequestBody(context);
          if (Http.expectsContinue(context.request())) {
            context.response().writeContinue();
          }
          String type = Objects.requireNonNullElse(context.request().getHeader("Content-Type"), "");

          return () -> {
            try {
              Http.reply(context, status, use.apply(new Upload(options, type, body, maxBytes)));
            } catch (CorpusReader.TooLargeException e) {
              throw new HttpError(413, String.valueOf(e.getMessage()));
            } catch (IOException e) {
              throw new HttpError(400, String.valueOf(e.getMessage()));
            }
          };
        });
  }

  private JsonObject publish(Upload upload) throws IOException {
    return publish(upload.name(), upload);
  }

  private JsonObject publish(String name, Upload upload) throws IOException {
    Submission submission = Submission.of(name, upload.options(), "");
    long total = ingest.publish(submission, upload.reader(), upload.corpus(), count -> {});
    return JsonObject.of("id", submission.run(), "total", total);
  }

  /** The body waits in a temporary file, and is read once for each run. */
  private JsonObject sweep(Upload upload, List<Sweep.Combination> all, BooleanSupplier hasLeft)
      throws IOException {
    try (FileChannel copy = Scratch.open()) {
      if (IOUtils.copyLarge(upload.body(), Channels.newOutputStream(copy), 0, maxBytes + 1)
          > maxBytes) {
        throw new HttpError(413, "the upload is over the limit of " + (maxBytes >> 20) + " MB");
      }
      List<JsonObject> runs = new ArrayList<>();
      for (Sweep.Combination each : all) {
        if (!hasLeft.getAsBoolean()) {
          InputStream again =
              CloseShieldInputStream.wrap(Channels.newInputStream(copy.position(0)));
          runs.add(
              publish(
                  (upload.name() + " " + each.title()).strip(),
                  new Upload(each.options(), upload.type(), again, maxBytes)));
        }
      }
      return JsonObject.of("runs", runs);
    }
  }

  private JsonObject inspect(Upload upload) throws IOException {
    StringBuilder text = new StringBuilder();
    boolean isWhole =
        Inspection.describe(upload.corpus(), upload.reader(), INSPECTED_RECORDS, text::append);
    IOUtils.skip(upload.body(), maxBytes); // A client reads no answer before it has sent all.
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
