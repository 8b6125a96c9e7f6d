package org.puzzlemill.aggregator;

import io.vertx.ext.web.Router;
import java.time.Duration;
import java.util.Optional;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.web.Dashboard;
import org.puzzlemill.aggregator.web.RunRoutes;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.protocol.service.Metrics;
import org.puzzlemill.protocol.service.Service;

/** The service that fills a store and serves it. There is one to a topic prefix. */
public final class Aggregator implements Service {
  private static final Duration PATIENCE = Duration.ofSeconds(35);

  private final Store store;
  private final KafkaProducer<String, byte[]> producer;
  private final Loop collecting;
  private final Loop housekeeping;

  public Aggregator(Cluster cluster, Metrics metrics, Store store) {
    this.store = store;
    producer = cluster.producer("aggregator", PATIENCE);
    Collector collector = new Collector(cluster, store, metrics, new Activity(metrics), this::send);
    collecting = Loop.start("aggregator", collector::step, collector::close);
    housekeeping =
        Loop.every(
            Duration.ofMillis(500),
            "housekeeping",
            new Housekeeper(cluster, store, this::send)::step);
  }

  private void send(ProducerRecord<String, byte[]> record) {
    Cluster.awaitDelivery(producer.send(record));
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
    housekeeping.close();
    collecting.close();
    producer.close(Duration.ZERO);
  }
}
