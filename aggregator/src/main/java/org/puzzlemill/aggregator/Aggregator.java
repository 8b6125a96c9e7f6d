package org.puzzlemill.aggregator;

import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.web.Dashboard;
import org.puzzlemill.aggregator.web.InsightRoutes;
import org.puzzlemill.aggregator.web.OpenApi;
import org.puzzlemill.aggregator.web.RunRoutes;
import org.puzzlemill.aggregator.web.UploadRelay;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.protocol.service.Metrics;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.solver.core.Options;

/** The service that fills a store and serves it. There is one to a topic prefix. */
public final class Aggregator implements Service {
  private static final Duration PATIENCE = Duration.ofSeconds(35);

  private final Store store;
  private final Options options;
  private final Workforce workforce;
  private final Loop watching;
  private final KafkaProducer<String, byte[]> producer;
  private final Loop collecting;
  private final Loop announcing;
  private final Reclaimer reclaimer;
  private final Loop reclaiming;

  /** With {@link Endpoint#INGEST} among the options, it passes uploads on. */
  public Aggregator(Cluster cluster, Metrics metrics, Store store, Options options) {
    this.store = store;
    this.options = options;
    workforce = new Workforce(cluster);
    producer = cluster.producer("aggregator", PATIENCE);
    Collector collector =
        new Collector(cluster, store, metrics, new Activity(metrics, store, workforce), this::send);
    collecting = Loop.start("aggregator", collector::step, collector::close);
    watching = Loop.every(Duration.ofSeconds(2), "watching workers", workforce::refresh);
    announcing =
        Loop.every(
            Duration.ofMillis(500),
            "cancellations",
            () ->
                store
                    .unannouncedCancellations()
                    .forEach(run -> send(new RunEvent.Cancelled(run).toRecord(cluster))));
    reclaimer = new Reclaimer(cluster, store, this::send);
    reclaiming = Loop.every(Duration.ofMillis(2500), "reclaiming", reclaimer::step);
  }

  /** Gives Kafka its disk back at once, for when no aggregator will follow this one soon. */
  public void reclaim() {
    reclaimer.finish();
  }

  private RecordMetadata send(ProducerRecord<String, byte[]> record) {
    return Cluster.awaitDelivery(producer.send(record));
  }

  @Override
  public void addRoutes(Router router) {
    new RunRoutes(store).addTo(router);
    new InsightRoutes(store).addTo(router);
    options
        .find(Endpoint.INGEST)
        .ifPresent(ingest -> new UploadRelay(ingest, options).addTo(router));
    Http.get(router, "/api/status", context -> status(router));
    OpenApi.addTo(router);
    Dashboard.addTo(router);
  }

  private Map<String, Object> status(Router router) {
    Store.Backlog backlog = store.backlog();
    return Map.of(
        "running",
        backlog.runs(),
        "backlog",
        backlog.puzzles(),
        "workers",
        workforce.members(),
        "uploads",
        Http.routes(router).contains("POST /api/runs"));
  }

  @Override
  public Optional<String> problem() {
    return collecting.problem();
  }

  @Override
  public void close() {
    List<Loop> loops = List.of(watching, announcing, reclaiming, collecting);
    loops.forEach(Loop::stop);
    // This also frees a step that waits for a broker which is gone.
    producer.close(Duration.ofSeconds(1));

    loops.forEach(Loop::close);
  }
}
