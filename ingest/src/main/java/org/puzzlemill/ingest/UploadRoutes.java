package org.puzzlemill.ingest;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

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
  private final Semaphore slots = new Semaphore(MAX_UPLOADS);
  private final ExecutorService threads = Executors.newCachedThreadPool();

  UploadRoutes(Ingest ingest, long maxBytes, MeterRegistry registry) {
    this.ingest = ingest;
    this.maxBytes = maxBytes;
    Gauge.builder("puzzlemill.ingest.uploads", slots, free -> MAX_UPLOADS - free.availablePermits())
        .description("Uploads in progress.")
        .register(registry);
  }

  void addTo(Router router) {
    router.post("/api/runs").handler(this::accept);
    router.post("/api/runs/:id/cancel").blockingHandler(this::cancel, false);
  }

  private void accept(RoutingContext context) {
    Options options = Http.query(context, QUERY);
    if (options.get(NAME).length() > MAX_NAME_LENGTH) {
      throw new BadInputException("a run's name may have " + MAX_NAME_LENGTH + " characters");
    }
    if (threads.isShutdown()) {
      throw new UnavailableException("ingest is stopping");
    }
    if (!slots.tryAcquire()) {
      context.response().putHeader("Retry-After", "2");
      throw new HttpError(429, "too many uploads are in progress; try again shortly");
    }
    InputStream body = new RequestBody(context);
    String type = Objects.requireNonNullElse(context.request().getHeader("Content-Type"), "");
    Corpus corpus =
        type.toLowerCase(Locale.ROOT).startsWith("multipart/")
            ? new Multipart(type, body)
            : Corpus.of(options.get(NAME), body);
    if ("100-continue".equalsIgnoreCase(context.request().getHeader("Expect"))) {
      context.response().writeContinue();
    }
    Context eventLoop = context.vertx().getOrCreateContext();
    Future.fromCompletionStage(
            CompletableFuture.supplyAsync(() -> publish(options, corpus), threads), eventLoop)
        .onComplete(outcome -> slots.release())
        .onSuccess(receipt -> Http.reply(context, 202, receipt))
        .onFailure(failure -> context.fail(failure.getCause()));
  }

  private Map<String, Object> publish(Options options, Corpus corpus) {
    Submission submission = Submission.of(options.get(NAME), options, "");
    try {
      long total =
          ingest.publish(
              submission, new CorpusReader(ReadOptions.of(options), maxBytes), corpus, count -> {});
      return Map.of("id", submission.run(), "total", total);
    } catch (CorpusReader.TooLargeException e) {
      throw new HttpError(413, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new HttpError(400, String.valueOf(e.getMessage()));
    } catch (KafkaException e) {
      throw new UnavailableException("Kafka did not take the data", e);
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
    threads.shutdown();
    try {
      if (!threads.awaitTermination(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
        threads.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
