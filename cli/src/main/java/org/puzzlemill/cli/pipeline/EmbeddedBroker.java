package org.puzzlemill.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.commons.io.file.PathUtils;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.core.BadInputException;

/** A one-node Kafka cluster in this process. The only file that touches Kafka's server classes. */
public final class EmbeddedBroker implements Closeable {
  /** Flushes every record before acknowledging it, as a lone broker has no replica. */
  public static final Map<String, String> DURABLE = Map.of("log.flush.interval.messages", "1");

  private static final String LOOPBACK = "127.0.0.1";
  private static final String CONTROLLER = "CONTROLLER";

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
      broker.session.timeout.ms=2000
      broker.heartbeat.interval.ms=250
      controlled.shutdown.enable=false
      socket.send.buffer.bytes=-1
      socket.receive.buffer.bytes=-1
      metric.reporters=
      """;

  private final FolderLock lock;
  private final Path logs;
  private final KafkaRaftServer server;
  private final String address;

  private EmbeddedBroker(FolderLock lock, String host, int port, Map<String, String> overrides)
      throws IOException {
    this.lock = lock;
    logs = lock.folder().resolve("kafka").toAbsolutePath();
    if (logs.toString().contains(",")) {
      throw new BadInputException(
          "Kafka cannot keep its data under a path with a comma; name another folder with --data-dir");
    }
    address = host + ":" + freePort(host, port);
    String controller = LOOPBACK + ":" + freePort(LOOPBACK, 0);
    Properties config = new Properties();
    config.load(new StringReader(TUNING));
    config.putAll(
        Map.of(
            "node.id",
            "1",
            "process.roles",
            "broker,controller",
            "log.dirs",
            logs.toString(),
            "listeners",
            "PLAINTEXT://" + address + "," + CONTROLLER + "://" + controller,
            "advertised.listeners",
            "PLAINTEXT://" + address.replace("0.0.0.0", ""),
            "controller.listener.names",
            CONTROLLER,
            "controller.quorum.voters",
            "1@" + controller));
    config.putAll(overrides);
    if (!Files.exists(logs.resolve("meta.properties"))) {
      format(config);
    }
    try {
      server = new KafkaRaftServer(KafkaConfig.fromProps(config, false), Time.SYSTEM);
      server.startup();
    } catch (RuntimeException e) {
      throw new UnavailableException("the embedded Kafka broker did not start in " + logs, e);
    }
  }

  /** A broker with some of Kafka's own settings changed. */
  public static EmbeddedBroker start(
      Path folder, String host, int port, Map<String, String> overrides) throws IOException {
    FolderLock lock = FolderLock.take(folder, "kafka");
    try {
      return new EmbeddedBroker(lock, host, port, overrides);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  public String address() {
    return address;
  }

  private static int freePort(String host, int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByName(host))) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UnavailableException("cannot listen on " + host + " port " + port, e);
    }
  }

  private void format(Properties config) throws IOException {
    deleteLogs();
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
          .setNodeId(Integer.parseInt(config.getProperty("node.id")))
          .setClusterId(config.getProperty("cluster.id", Uuid.randomUuid().toString()))
          .setControllerListenerName(CONTROLLER)
          .setMetadataLogDirectory(logs.toString())
          .addDirectory(logs.toString())
          .run();
    } catch (Exception e) {
      throw new UnavailableException("the embedded Kafka broker cannot use " + logs, e);
    }
  }

  private void deleteLogs() throws IOException {
    if (Files.exists(logs)) {
      // Without this file the folder counts as new, so being killed halfway does no harm.
      Files.deleteIfExists(logs.resolve("meta.properties"));
      PathUtils.deleteDirectory(logs);
    }
  }

  /** Stops, and deletes the topics. A new broker also starts faster than an old one. */
  void discard() throws IOException {
    server.shutdown();
    deleteLogs();
    lock.close();
  }

  @Override
  public void close() throws IOException {
    server.shutdown();
    lock.close();
  }
}
