package org.puzzlemill.broker;

import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.Properties;

/** How a lone broker's settings differ from Kafka's defaults. */
final class BrokerSettings {
  /** A lone node has no one to wait for, and little to keep in memory. */
  private static final String TUNING =
      """
      offsets.topic.replication.factor=1
      offsets.topic.num.partitions=1
      transaction.state.log.replication.factor=1
      transaction.state.log.min.isr=1
      auto.create.topics.enable=false
      group.initial.rebalance.delay.ms=0
      group.coordinator.threads=1
      log.cleaner.dedupe.buffer.size=2097152
      log.index.size.max.bytes=1048576
      log.segment.delete.delay.ms=1000
      log.retention.check.interval.ms=2000
      log.initial.task.delay.ms=2000
      num.network.threads=2
      num.io.threads=2
      background.threads=2
      broker.session.timeout.ms=3000
      broker.heartbeat.interval.ms=1000
      metadata.max.idle.interval.ms=0
      controlled.shutdown.enable=false
      socket.send.buffer.bytes=-1
      socket.receive.buffer.bytes=-1
      metric.reporters=
      """;

  /**
   * To delete or clean a segment, Kafka renames files that it has mapped. Windows forbids that, and
   * the broker would halt (KAFKA-1194). So there its housekeeping waits a century.
   */
  private static final String WINDOWS =
      """
      log.cleaner.enable=false
      log.initial.task.delay.ms=3153600000000
      metadata.max.retention.bytes=9000000000000000000
      metadata.max.retention.ms=3153600000000
      """;

  private BrokerSettings() {}

  static Properties forThisSystem() throws IOException {
    Properties settings = new Properties();
    boolean isWindows =
        System.getProperty("os.name").toLowerCase(Locale.ROOT).startsWith("windows");
    settings.load(new StringReader(isWindows ? TUNING + WINDOWS : TUNING));
    return settings;
  }
}
