package org.puzzlemill.cli.pipeline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.Aggregator;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.broker.BrokerLogin;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.broker.FolderLock;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.Requirements;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.worker.Needs;
import org.puzzlemill.worker.Worker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every service in one process, on one data folder and one port. */
public final class Pipeline implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(Pipeline.class);
  private static final int DEFAULT_PORT = 8080;
  private static final Duration BROKER_PATIENCE = Duration.ofSeconds(10);
  private static final int TICKS_TO_CATCH_UP = 40;

  private final Options options;
  private final Store store;
  private final WebServer server;

  /** What has been opened, with the latest on top. */
  private final Deque<Closeable> opened = new ArrayDeque<>();

  /** Whether the embedded broker holds no run that the store has not heard of. */
  private boolean isBrokerSpent;

  private Locations locations;
  private @Nullable Running running;
  private Instant lastHealthy = Instant.now();

  private record Running(
      Cluster cluster, Ingest ingest, Worker worker, Aggregator aggregator, int threads) {}

  /** Takes the data folder and the port, so that a conflict shows before anything slow starts. */
  public Pipeline(Options options, boolean anyPortWillDo) throws IOException {
    this.options = options;
    locations = Locations.of(options);
    try {
      FolderLock lock = keep(FolderLock.take(options.get(Store.DATA_DIR), "store"));
      CompletableFuture<WebServer> listening =
          CompletableFuture.supplyAsync(() -> new WebServer(options, DEFAULT_PORT, anyPortWillDo));
      opened.push(
          () -> listening.thenAccept(WebServer::close).exceptionally(failure -> null).join());
      store = Store.create(lock.folder());
      server = listening.join();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  public Store store() {
    return store;
  }

  public String url() {
    return server.url();
  }

  /**
   * Starts the services, on an embedded broker unless the options name another.
   *
   * @param durable whether uploads are expected, which unlike files cannot be read again
   */
  public void start(int threads, boolean durable, Needs needs) throws IOException {
    CompletableFuture<Metrics> loading = CompletableFuture.supplyAsync(Metrics::new);
    Options kafka = withTopicsOf(store, options);
    Cluster cluster =
        isEmbedded() ? connectToOwnBroker(kafka, durable) : Cluster.connect(kafka, BROKER_PATIENCE);
    opened.push(cluster::close);
    if (!isEmbedded()) {
      Requirements.check(cluster, BROKER_PATIENCE, Role.values());
    }
    Metrics metrics = loading.join();
    Worker worker =
        keep(
            new Worker(
                cluster,
                metrics,
                Worker.Setup.local(threads, needs, locations, new OutsideSolvers(options))));
    Aggregator aggregator = keep(new Aggregator(cluster, metrics, store, options, locations));
    opened.push(
        () -> isBrokerSpent = isBrokerSpent || (isEmbedded() && hasSeenAll(cluster, aggregator)));
    Ingest ingest = keep(new Ingest(cluster, metrics, options));
    server.serve(cluster, metrics, List.of(aggregator, ingest, worker));
    running = new Running(cluster, ingest, worker, aggregator, threads);
    lastHealthy = Instant.now();
  }

  /** The options with the store's own topics, unless they name others. */
  public static Options withTopicsOf(Store store, Options options) {
    return options.has(Cluster.TOPIC_PREFIX)
        ? options
        : options.with(Cluster.TOPIC_PREFIX, "puzzlemill-" + store.id());
  }

  /** All but the jobs of earlier commands, other than those of these runs. */
  public Needs needsOf(List<String> own) {
    Set<String> others =
        store.runs().stream()
            .filter(run -> run.origin().needsCommand() && !own.contains(run.id()))
            .map(Run::id)
            .collect(toSet());
    return run -> !others.contains(run);
  }

  /** Lets the workers and the aggregator use some more locations, but not requests over HTTP. */
  public void allow(List<String> more) {
    locations = locations.and(more);
  }

  public Locations locations() {
    return locations;
  }

  /** Has the services take up a run by splits, which goes on for as long as it is claimed. */
  public RunAttempt announce(SplitRequest.Prepared run, String name) {
    return requireNonNull(running).ingest().announce(run, name, true);
  }

  /** Whether an earlier process has left an embedded broker's files, which a start would clear. */
  public boolean hasLeftovers() {
    return isEmbedded() && Files.exists(options.get(Store.DATA_DIR).resolve("kafka"));
  }

  private static boolean hasSeenAll(Cluster cluster, Aggregator aggregator) {
    try {
      for (int tick = 0; tick < TICKS_TO_CATCH_UP && cluster.isAlone(); tick++) {
        if (aggregator.hasSeenAll()) {
          return true;
        }
        ServiceLoop.pause(ServiceLoop.TICK);
      }
    } catch (UnavailableException e) {
      LOG.debug("The broker's files stay", e);
    }
    return false;
  }

  private boolean isEmbedded() {
    return !options.has(Cluster.BOOTSTRAP_SERVERS) && !options.has(Cluster.KAFKA_CONFIG);
  }

  /** Starts a broker that admits only this process. */
  private Cluster connectToOwnBroker(Options kafka, boolean durable) throws IOException {
    BrokerLogin login = new BrokerLogin();
    Map<String, String> settings = new HashMap<>(login.brokerSettings());
    if (durable) {
      settings.putAll(EmbeddedBroker.DURABLE);
    }
    isBrokerSpent = !durable && !hasLeftovers();
    EmbeddedBroker broker =
        EmbeddedBroker.start(options.get(Store.DATA_DIR), "127.0.0.1", 0, settings);
    opened.push(
        () -> {
          // An upload lives in the broker alone until it is solved; a file can be published again.
          boolean holdsUploads =
              store.runs().stream()
                  .anyMatch(run -> run.isOwedResults() && run.origin() instanceof Origin.Upload);
          if (holdsUploads || !isBrokerSpent) {
            broker.close();
          } else {
            broker.discard();
          }
        });
    return Cluster.connectToEmbedded(
        kafka
            .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
            .with(Cluster.PARTITIONS, "1")
            .with(Cluster.REPLICATION, "1"),
        login.clientSettings());
  }

  /** Publishes in the background. The future gives the number of records. */
  public CompletableFuture<Long> publish(
      Submission submission, Corpus corpus, LongConsumer progress) {
    Running services = requireNonNull(running);
    IOSupplier<Long> work =
        () -> {
          CorpusReader reader =
              CorpusReader.onThreads(ReadOptions.of(submission.options()), services.threads());
          return services.ingest().publish(submission, reader, corpus, progress);
        };
    return CompletableFuture.supplyAsync(work.asSupplier());
  }

  /** Throws once a service or the broker has been out of order for too long. */
  public void checkHealth(Duration patience) {
    Duration since = Duration.between(lastHealthy, Instant.now());
    Running services = requireNonNull(running);
    Optional<String> problem =
        Service.firstProblem(
            services.cluster(),
            List.of(services.aggregator(), services.worker(), services.ingest()));
    if (problem.isEmpty()) {
      lastHealthy = Instant.now();
    } else if (since.compareTo(patience) > 0) {
      throw new UnavailableException(problem.get());
    }
  }

  /** Ends the work, and frees the room that it took on a cluster which outlives this process. */
  public void finish() {
    if (running != null && !isEmbedded()) {
      running.worker().close();
      try {
        running.aggregator().reclaim();
      } catch (UnavailableException e) {
        LOG.warn("The finished jobs and results stay in Kafka: {}", e.getMessage());
      }
    }
  }

  private <T extends Closeable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(opened.toArray(Closeable[]::new));
  }
}
