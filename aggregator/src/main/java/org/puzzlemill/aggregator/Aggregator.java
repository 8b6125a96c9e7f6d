package org.puzzlemill.aggregator;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.splits.Dispatcher;
import org.puzzlemill.aggregator.splits.KafkaMail;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.aggregator.web.Dashboard;
import org.puzzlemill.aggregator.web.InsightRoutes;
import org.puzzlemill.aggregator.web.OpenApi;
import org.puzzlemill.aggregator.web.RecordRoutes;
import org.puzzlemill.aggregator.web.ResultRoutes;
import org.puzzlemill.aggregator.web.RunRoutes;
import org.puzzlemill.aggregator.web.Scans;
import org.puzzlemill.aggregator.web.UploadRelay;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.DeadLetter;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.Gate;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.work.Patience;
import org.puzzlemill.storage.Locations;

/** The service that fills a store and serves it. There is one to a topic prefix. */
public final class Aggregator implements Service {
  private static final Duration PATIENCE = Duration.ofSeconds(35);

  /** Often enough for a cancellation to reach the workers within a second. */
  private static final Duration CANCEL_PERIOD = Duration.ofMillis(300);

  private static final Duration CHORE_PERIOD = Duration.ofMillis(2500);

  private final Cluster cluster;
  private final Store store;
  private final Options options;
  private final Workforce workforce;
  private final Sender sender;
  private final Reclaimer reclaimer;
  private final Semaphore splitNews = new Semaphore(1);

  /** Runs do not end without these, */
  private final List<ServiceLoop> vital;

  /** but they do without these. */
  private final List<ServiceLoop> chores;

  /** With {@link Endpoint#INGEST} among the options, it passes uploads on. */
  public Aggregator(Cluster cluster, Metrics metrics, Store store, Options options) {
    this(cluster, metrics, store, options, Locations.of(options));
  }

  /** The same, with other locations than the options allow. */
  public Aggregator(
      Cluster cluster, Metrics metrics, Store store, Options options, Locations locations) {
    this.cluster = cluster;
    this.store = store;
    this.options = options;
    workforce = new Workforce(cluster);
    sender = new Sender(cluster, metrics, "aggregator", PATIENCE);
    reclaimer = new Reclaimer(cluster, store, sender);
    Activity activity = new Activity(metrics, store, workforce);
    StoreWriter cancellations = store.writer();
    vital =
        List.of(
            startCollector(metrics, activity),
            ServiceLoop.every(
                CANCEL_PERIOD,
                "cancellations",
                () -> announce(cancellations),
                cancellations::close),
            startDispatcher(locations),
            startWatchdog(activity));
    chores =
        List.of(
            ServiceLoop.every(CHORE_PERIOD, "watching workers", workforce::refresh),
            ServiceLoop.every(CHORE_PERIOD, "reclaiming Kafka's disk", reclaimer::step),
            ServiceLoop.every(Duration.ofMinutes(1), "finishing deletions", store::purge));
  }

  private ServiceLoop startCollector(Metrics metrics, Activity activity) {
    KafkaSource source = new KafkaSource(cluster, metrics);
    Collector collector =
        new Collector(
            store,
            InstantSource.system(),
            (record, cause) -> {
              sender.deliver(DeadLetter.of(cluster, record, cause));
              activity.setAside();
            },
            activity::received,
            splitNews::release);
    return ServiceLoop.start(
        "aggregator",
        () -> collector.step(cluster.topics(), source),
        source::wake,
        () -> {
          source.close();
          collector.close();
        });
  }

  private ServiceLoop startDispatcher(Locations locations) {
    Dispatcher dispatcher = new Dispatcher(store, locations, new KafkaMail(cluster, sender));
    Runnable step =
        () -> {
          ServiceLoop.await(splitNews, Patience.PAUSE);
          dispatcher.step();
        };
    return ServiceLoop.start("runs by splits", step, splitNews::release, dispatcher::close);
  }

  private ServiceLoop startWatchdog(Activity activity) {
    Watchdog watchdog =
        new Watchdog(
            store,
            InstantSource.system(),
            run -> Offsets.now(cluster).hasStatusOf(run),
            this::publish,
            activity::received);
    return ServiceLoop.every(
        CHORE_PERIOD,
        "watching runs",
        () -> watchdog.step(cluster.problem().isEmpty(), () -> Offsets.now(cluster).snapshot()));
  }

  private void announce(StoreWriter cancellations) {
    cancellations.unannouncedCancellations().forEach(run -> publish(new RunEvent.Cancelled(run)));
  }

  private void publish(RunEvent event) {
    sender.deliver(event.toRecord(cluster));
  }

  /** Gives Kafka its disk back at once, for when no aggregator will follow this one soon. */
  public void reclaim() {
    reclaimer.finish();
  }

  /** Whether the store knows of every run of these topics, and there is no dead letter. */
  public boolean hasSeenAll() {
    return Offsets.now(cluster).ranges(Topic.RUNS, Topic.DEAD_LETTERS).isReadBy(store.positions());
  }

  @Override
  public void addRoutes(Router router) {
    new RunRoutes(store).addTo(router);
    Scans scans = new Scans();
    new ResultRoutes(store, scans).addTo(router);
    new RecordRoutes(store, scans).addTo(router);
    new InsightRoutes(store, scans).addTo(router);
    options
        .find(Endpoint.INGEST)
        .ifPresent(ingest -> new UploadRelay(ingest, options).addTo(router));
    Http.get(router, "/api/status", context -> status(router));
    OpenApi.addTo(router);
    Dashboard.addTo(router);
  }

  private JsonObject status(Router router) {
    Store.Backlog backlog = store.backlog();
    return JsonObject.of(
        "running", backlog.runs(),
        "backlog", backlog.puzzles(),
        "workers", workforce.members(),
        "uploads", Http.routes(router).contains("POST /api/runs"),
        "signs_in", Gate.token(options).isPresent());
  }

  @Override
  public Optional<String> problem() {
    return ServiceLoop.problemOf(vital).or(sender::problem);
  }

  @Override
  public void close() {
    Stream.concat(vital.stream(), chores.stream()).forEach(ServiceLoop::stop);
    // This also frees a step that waits for a broker which is gone.
    sender.close(Duration.ofSeconds(1));
    vital.forEach(ServiceLoop::close);
    chores.forEach(ServiceLoop::close);
  }
}
