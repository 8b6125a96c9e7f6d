package org.puzzlemill.aggregator;

import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.Optional;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.web.Dashboard;
import org.puzzlemill.aggregator.web.RunRoutes;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.protocol.service.Metrics;
import org.puzzlemill.protocol.service.Service;

/** The service that fills a store and serves it. There is one to a topic prefix. */
public final class Aggregator implements Service {
  private static final Duration PATIENCE = Duration.ofSeconds(35);

  private final Store store;
  private final KafkaProducer<String, byte[]> producer;
  private final Loop collecting;
  private final Loop announcing;
  private final Loop reclaiming;

  public Aggregator(Cluster cluster, Metrics metrics, Store store) {
    this.store = store;
    producer = cluster.producer("aggregator", PATIENCE);
    Collector collector = new Collector(cluster, store, metrics, new Activity(metrics), this::send);
    collecting = Loop.start("aggregator", collector::step, collector::close);
    announcing =
        Loop.every(
            Duration.ofMillis(500),
            "cancellations",
            () ->
                store
                    .unannouncedCancellations()
                    .forEach(run -> send(new RunEvent.Cancelled(run).toRecord(cluster))));
    reclaiming =
        Loop.every(
            Duration.ofMillis(2500), "reclaiming", new Reclaimer(cluster, store, this::send)::step);
  }

  private RecordMetadata send(ProducerRecord<String, byte[]> record) {
    return Cluster.awaitDelivery(producer.send(record));
  }

  @Override
  public void addRoutes(Router router) {
    new RunRoutes(store).addTo(router);
    Dashboard.addTo(router);
  }

  @Override
  public Optional<String> problem() {
    return collecting.problem();
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
    announcing.close();
    reclaiming.close();
    collecting.close();
  }
}
