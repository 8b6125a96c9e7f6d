package org.puzzlemill.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;

/** A one-node Kafka cluster in this process. The only file that touches Kafka's server classes. */
public final class EmbeddedBroker implements Broker {
  /** Flushes every record before acknowledging it, as a lone broker has no replica. */
  public static final Map<String, String> DURABLE = Map.of("log.flush.interval.messages", "1");

  static final String LOOPBACK = "127.0.0.1";
  private static final String CONTROLLER = "CONTROLLER";

  private static final int NOT_DONE = 2;
  private static final int BACKLOG = 1024;

  /** With less room than this, a failure is put down to the disk. */
  private static final long FULL_BYTES = 64 << 20;

  private final FolderLock lock;
  private final BrokerFolder logs;
  private final KafkaRaftServer server;
  private final String address;

  private EmbeddedBroker(FolderLock lock, String host, int port, Map<String, String> overrides)
      throws IOException {
    this.lock = lock;
    logs = BrokerFolder.open(lock.folder());
    NativeLibraries.prepareFolder(); // For compressed messages.
    Exit.setHaltProcedure(this::halt);
    Exit.setExitProcedure(this::halt);
    // No hook can be added after Ctrl-C, and Kafka's hook only stops its JMX reporter.
    Exit.setShutdownHookAdder((name, hook) -> {});
    Properties config = BrokerSettings.forThisSystem();
    // Both ports are held at once, as the system may hand out a port again once it is closed.
    try (ServerSocket clients = listen(host, port);
        ServerSocket controller = listen(LOOPBACK, 0)) {
      address = host + ":" + clients.getLocalPort();
      config.putAll(nodeSettings(LOOPBACK + ":" + controller.getLocalPort()));
      config.putAll(overrides);
      if (!logs.isFormatted()) {
        format(config);
      }
    }
    try {
      server = new KafkaRaftServer(KafkaConfig.fromProps(config, false), Time.SYSTEM);
      server.startup();
    } catch (RuntimeException e) {
      throw new UnavailableException(
          "the embedded Kafka broker did not start in " + logs.path(), e);
    }
  }

  private Map<String, String> nodeSettings(String controller) {
    return Map.of(
        "node.id",
        "1",
        "process.roles",
        "broker,controller",
        "log.dirs",
        logs.path().toString(),
        "listeners",
        "PLAINTEXT://" + address + "," + CONTROLLER + "://" + controller,
        "advertised.listeners",
        "PLAINTEXT://" + address.replace("0.0.0.0", ""),
        "controller.listener.names",
        CONTROLLER,
        "controller.quorum.voters",
        "1@" + controller);
  }

  /**
   * Kafka ends the process when it cannot write, silently and with status 1. It must not go on, as
   * its threads count on that; but it can say why.
   */
  private synchronized void halt(int kafkasStatus, @Nullable String kafkasWords) {
    Path folder = lock.folder().toAbsolutePath();
    String cause =
        folder.toFile().getUsableSpace() < FULL_BYTES
            ? "the disk of " + folder + " is full; make room, and start again"
            : "it cannot use its files in "
                + folder
                + "; PUZZLEMILL_JAVA_OPTS=-Dorg.slf4j.simpleLogger.defaultLogLevel=warn shows why";
    System.err.println("puzzlemill: the embedded Kafka broker has stopped, as " + cause);
    Runtime.getRuntime().halt(NOT_DONE);
  }

  /** A broker with some of Kafka's own settings changed. */
  public static EmbeddedBroker start(
      Path folder, String host, int port, Map<String, String> overrides) throws IOException {
    FolderLock lock = FolderLock.take(folder, "kafka");
    try {
      return uninterruptibly(() -> new EmbeddedBroker(lock, host, port, overrides));
    } catch (RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Ctrl-C interrupts a command's thread. That would close any file that Kafka is using on it,
   * which Kafka takes for a broken disk. So the work gets a thread of its own, and the caller finds
   * its interrupt flag set afterwards.
   */
  private static <T> T uninterruptibly(Callable<T> work) {
    CompletableFuture<T> outcome = new CompletableFuture<>();
    new Thread(
            () -> {
              try {
                outcome.complete(work.call());
              } catch (Throwable failure) {
                outcome.completeExceptionally(failure);
              }
            },
            "embedded broker")
        .start();
    return outcome.join();
  }

  @Override
  public String address() {
    return address;
  }

  static ServerSocket listen(String host, int port) {
    try {
      return new ServerSocket(port, BACKLOG, InetAddress.getByName(host));
    } catch (IOException e) {
      throw new UnavailableException("cannot listen on " + host + " port " + port, e);
    }
  }

  private void format(Properties config) throws IOException {
    logs.clear();
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
          .setNodeId(Integer.parseInt(config.getProperty("node.id")))
          .setClusterId(config.getProperty("cluster.id", Uuid.randomUuid().toString()))
          .setControllerListenerName(CONTROLLER)
          .setMetadataLogDirectory(logs.path().toString())
          .addDirectory(logs.path().toString())
          .run();
    } catch (Exception e) {
      throw new UnavailableException("the embedded Kafka broker cannot use " + logs.path(), e);
    }
  }

  /** Stops, and deletes the topics. A new broker also starts faster than an old one. */
  public void discard() throws IOException {
    shutDown();
    logs.delete();
    lock.close();
  }

  @Override
  public void close() throws IOException {
    shutDown();
    lock.close();
  }

  private void shutDown() {
    uninterruptibly(Executors.callable(server::shutdown, this));
  }
}
