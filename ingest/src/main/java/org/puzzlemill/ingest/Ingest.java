package org.puzzlemill.ingest;

import io.micrometer.core.instrument.Counter;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.puzzlemill.formats.intake.Intake;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.client.RunDirectory;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.Locations;

/** Publishes corpora as runs, for any number of threads at once. */
public final class Ingest implements Service {
  public static final Option<Long> MAX_UPLOAD =
      Option.whole(
          "max-upload-mb",
          "16384",
          1,
          1L << 40,
          "The largest upload, in megabytes after unpacking.");

  /** How long an upload waits for Kafka, before it begins and once it has. */
  private static final Duration FIRST_PATIENCE = Duration.ofSeconds(10);

  static final Duration PATIENCE = Duration.ofSeconds(45);
  private static final Duration LAST_WORDS = Duration.ofSeconds(2);
  private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(1);

  private final Cluster cluster;
  private final Sender sender;
  private final RunDirectory runs;
  private final Set<Publication> open = ConcurrentHashMap.newKeySet();
  private final ExecutorService herald = Executors.newSingleThreadExecutor();
  private final ServiceLoop heartbeat;
  private final Counter published;
  private final Locations locations;
  private final SplitRoutes splitRoutes = new SplitRoutes(this);
  private final UploadRoutes routes;
  private final OutsideSolvers solvers;
  private final SolveRoute solveRoute;

  public Ingest(Cluster cluster, Metrics metrics, Options options) {
    this.cluster = cluster;
    locations = Locations.of(options);
    solvers = new OutsideSolvers(options);
    solveRoute = new SolveRoute(solvers);
    sender = new Sender(cluster, metrics, "ingest", PATIENCE);
    runs = new RunDirectory(cluster, "ingest");
    heartbeat =
        ServiceLoop.every(SIGN_OF_LIFE, "ingest", () -> open.removeIf(Publication::repeatLastWord));
    published = metrics.counter("ingest.records", "Records published as jobs.");
    routes = new UploadRoutes(this, options.get(MAX_UPLOAD) << 20, metrics);
  }

  /**
   * Reads a corpus into a run, no faster than Kafka takes it. On return Kafka has all of it; on an
   * exception the run has failed, which Kafka is told as soon as it can be.
   *
   * @param progress is told the number of records so far
   * @return the number of records
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The heartbeat sees to a failure's status.
  public long publish(
      Submission submission, CorpusReader reader, Corpus corpus, LongConsumer progress)
      throws IOException {
    Plan plan = new Plan(submission.options());

    cluster.awaitTopics(FIRST_PATIENCE);
    Publication publication = new Publication(cluster, sender, herald, runs, submission);

    open.add(publication);
    try {
      publication.open();
      UnaryOperator<Block> sink =
          block -> {
            progress.accept(publication.add(block, plan));
            published.increment(block.size());
            return block;
          };
      long total = new Intake(reader, plan, plan.classicCost()).read(corpus, sink);
      publication.close();
      return total;
    } catch (IOException | RuntimeException | Error e) {
      publication.fail(e instanceof Error ? e.toString() : String.valueOf(e.getMessage()));
      throw e;
    }
  }

  /** In a cluster, only the workers know which solvers they have. */
  void checkSolver(Options options) {
    if (cluster.isEmbedded()) {
      solvers.require(options);
    }
  }

  /** Makes a request a run by splits, or finds the run that it already is, and announces that. */
  RunAttempt submit(SplitRequest request, String name) {
    cluster.awaitTopics(FIRST_PATIENCE);
    runs.awaitCaughtUp(FIRST_PATIENCE);
    return announce(request.prepare(locations, this::standing), name, false);
  }

  private SplitRequest.Standing standing(String run) {
    if (runs.whyStopped(run).isPresent()) {
      return SplitRequest.Standing.ENDED;
    }
    return runs.hasLiveAttempt(run) ? SplitRequest.Standing.LIVE : SplitRequest.Standing.IDLE;
  }

  /**
   * Has the aggregator take up a run by splits. On return Kafka knows of it.
   *
   * @param needsCommand whether the run goes on only while its command does
   */
  public RunAttempt announce(SplitRequest.Prepared run, String name, boolean needsCommand) {
    String id = run.owner().id();
    runs.awaitCaughtUp(PATIENCE);
    // Another ingest's clock may be ahead.
    long attempt = Math.max(System.currentTimeMillis(), runs.latestAttempt(id) + 1);
    RunEvent.RunStatus status =
        new RunEvent.RunStatus(
            id,
            RunEvent.Phase.CLOSED,
            name,
            needsCommand ? RunEvent.RunStatus.COMMANDS_SPLITS : RunEvent.RunStatus.SUBMITTED_SPLITS,
            run.options().options(),
            Instant.ofEpochMilli(attempt),
            0,
            run.owner().replaces());
    sender.deliver(status.toRecord(cluster));
    runs.note(status);
    return status.attempt();
  }

  /** Returns false if no such run is known. */
  boolean cancel(String run) {
    if (!runs.isKnown(run)) {
      return false;
    }
    RunEvent event = new RunEvent.Cancelled(run);
    cluster.awaitTopics(FIRST_PATIENCE);
    sender.deliver(event.toRecord(cluster));
    runs.note(event);
    return true;
  }

  @Override
  public void addRoutes(Router router) {
    splitRoutes.addTo(router);
    routes.addTo(router);
    solveRoute.addTo(router);
  }

  @Override
  public Optional<String> problem() {
    return heartbeat.problem().or(runs::problem).or(sender::problem);
  }

  @Override
  public void close() {
    splitRoutes.close();
    routes.close();
    solveRoute.close();
    heartbeat.close();
    CompletableFuture.allOf(
            open.stream().map(Publication::stop).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(unheard -> null)
        .join();
    herald.shutdownNow();
    sender.close(Duration.ofSeconds(5));
    runs.close();
  }
}
