package org.puzzlemill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.utils.internals.AppInfoParser;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.solver.core.Options;

/**
 * The services as processes of their own, which a test may stop and start again at their addresses.
 */
public final class Deployment implements AutoCloseable {
  /** Short-lived processes on few cores do better without the optimising compiler. */
  public static final Map<String, String> LIGHT =
      Map.of("PUZZLEMILL_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Dpuzzlemill.vectors=never");

  /** Apache's image of the Kafka version that the embedded broker has. */
  public static final String KAFKA_IMAGE = "apache/kafka:" + AppInfoParser.getVersion();

  private static final AtomicInteger NEXT_PORT =
      new AtomicInteger(20_000 + (int) (ProcessHandle.current().pid() % 100) * 100);

  public final Path folder;
  public final int brokerPort = freePort();
  public final Api ingest = new Api("http://127.0.0.1:" + freePort());
  public final Api aggregator = new Api("http://127.0.0.1:" + freePort());
  public final Map<String, String> environment = new HashMap<>(LIGHT);

  private final Map<String, Launched> processes = new HashMap<>();
  private final Map<String, List<String>> commands = new HashMap<>();

  public Deployment(Path folder) {
    this.folder = folder;
    assertThat(Launched.run(folder, "prepare").status()).isZero();
    environment.put("PUZZLEMILL_BOOTSTRAP_SERVERS", "127.0.0.1:" + brokerPort);
    environment.put("PUZZLEMILL_PARTITIONS", "4");
    commands.put("broker", Cli.words("broker", "--port", brokerPort, "--data-dir", "broker"));
    commands.put("ingest", Cli.words("ingest", "--port", ingest.port()));
    commands.put(
        "aggregator",
        Cli.words(
            "aggregator",
            "--port",
            aggregator.port(),
            "--data-dir",
            "store",
            "--ingest",
            ingest.base()));
  }

  /** Below the range from which the system takes the ports of outgoing connections. */
  public static int freePort() {
    while (true) {
      try (ServerSocket socket =
          new ServerSocket(NEXT_PORT.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (IOException inUse) {
        // Try the next.
      }
    }
  }

  public Deployment define(String name, Object... words) {
    commands.put(name, Cli.words(words));
    return this;
  }

  /** Starts those that are not running, without waiting. A name without a command is a worker's. */
  public void start(String... names) {
    for (String name : names) {
      if (!processes.containsKey(name) || !processes.get(name).isAlive()) {
        processes.put(
            name,
            new Launched(
                folder,
                environment,
                Cli.words(
                    Cli.SCRIPT, commands.getOrDefault(name, List.of("worker", "--threads", "1")))));
      }
    }
  }

  public void startAndAwait(String... names) {
    start(names);
    Arrays.stream(names).forEach(name -> get(name).address());
  }

  public Launched get(String name) {
    return processes.get(name);
  }

  public Api api(String name) {
    return new Api(get(name).address());
  }

  public void kill(String... names) {
    Arrays.stream(names).map(processes::remove).filter(Objects::nonNull).forEach(Launched::close);
  }

  /** Returns once more of a run is stored, and fails if that leaves no work for a fault to hit. */
  public long awaitProgress(String run) {
    AtomicLong first = new AtomicLong(-1);
    Cli.await(
        "more results",
        () -> {
          long stored = aggregator.run(run).getLong("stored");
          return !first.compareAndSet(-1, stored)
              && (stored > first.get() || aggregator.run(run).getString("state").equals("done"));
        });
    JsonObject now = aggregator.run(run);
    assertThat(now.getString("state")).isEqualTo("running");
    return now.getLong("stored");
  }

  public Cluster cluster() {
    return Cluster.connect(
        Options.NONE.with(
            Cluster.BOOTSTRAP_SERVERS, environment.get("PUZZLEMILL_BOOTSTRAP_SERVERS")),
        Duration.ofMinutes(1));
  }

  @Override
  public void close() {
    processes.values().forEach(Launched::close);
  }
}
