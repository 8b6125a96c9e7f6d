package org.puzzlemill.cli.command;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.puzzlemill.aggregator.Aggregator;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.broker.Broker;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.broker.FolderLock;
import org.puzzlemill.broker.OwnersBroker;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.PropertiesFile;
import org.puzzlemill.protocol.Requirements;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.Gate;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.worker.Needs;
import org.puzzlemill.worker.Worker;

/** The commands that run until they are stopped. */
final class ServiceCommands {
  private static final Duration FOREVER = Duration.ofDays(365_000);

  private static final Option<Path> BROKER_CONFIG =
      Option.path(
          "broker-config",
          "FILE",
          null,
          "Kafka's own server properties, such as listeners for TLS and SASL.");

  private ServiceCommands() {}

  /** Makes a service once Kafka is there. */
  private interface Factory {
    Service start(Cluster cluster, Metrics metrics, Options options);
  }

  static List<Option<?>> allInOneOptions() {
    return Command.join(
        List.of(
            Store.DATA_DIR,
            Command.THREADS,
            OutsideSolvers.OPTION,
            Ingest.MAX_UPLOAD,
            Locations.ALLOW),
        WebServer.OPTIONS,
        Cluster.OPTIONS);
  }

  static Command serve() {
    return declare(
        "serve",
        "Run all services in one process, with one port for every route.",
        "serve --port 8080",
        allInOneOptions(),
        call -> {
          try (Pipeline pipeline = new Pipeline(call.options(), false)) {
            pipeline.start(call.threads(), true, Needs.ALL);
            call.say("Dashboard: " + pipeline.url());
            Shutdown.await();
          }
          return 0;
        });
  }

  static Command broker() {
    return declare(
        "broker",
        "Run a single Kafka broker, for a cluster on one machine.",
        "broker --data-dir /var/lib/puzzlemill",
        List.of(
            Store.DATA_DIR, WebServer.HOST, WebServer.PORT, Gate.ALLOW_ANONYMOUS, BROKER_CONFIG),
        call -> {
          Options options = call.options();
          Path folder = options.get(Store.DATA_DIR);
          int port = options.find(WebServer.PORT).orElse(9092L).intValue();
          String host = options.get(WebServer.HOST);
          Map<String, String> settings = new HashMap<>(EmbeddedBroker.DURABLE);
          options.find(BROKER_CONFIG).map(PropertiesFile::read).ifPresent(settings::putAll);
          if (!Gate.isLoopback(host)
              && !settings.containsKey("listeners")
              && !options.get(Gate.ALLOW_ANONYMOUS)) {
            throw new BadInputException(
                "Kafka takes no token: listening on %s needs listeners of your own in --broker-config, or else --allow-anonymous"
                    .formatted(host));
          }
          boolean isForOwner =
              Gate.isLoopback(host)
                  && !options.get(Gate.ALLOW_ANONYMOUS)
                  && settings.keySet().stream().noneMatch(key -> key.contains("listener"));
          try (Broker broker =
              isForOwner
                  ? OwnersBroker.start(folder, host, port, settings)
                  : EmbeddedBroker.start(folder, host, port, settings)) {
            call.say("Kafka is at " + broker.address());
            Shutdown.await();
          }
          return 0;
        });
  }

  static Command ingest() {
    return declare(
        "ingest",
        "Run the service that takes uploads.",
        "ingest --bootstrap-servers 127.0.0.1:9092",
        Command.join(
            List.of(Ingest.MAX_UPLOAD, Locations.ALLOW), WebServer.OPTIONS, Cluster.OPTIONS),
        call -> run(call, Role.INGEST, 8081, Ingest::new));
  }

  static Command worker() {
    return declare(
        "worker",
        "Run a worker.",
        "worker --bootstrap-servers 127.0.0.1:9092 --threads 8",
        Command.join(
            List.of(Command.THREADS, OutsideSolvers.OPTION, Locations.ALLOW),
            WebServer.OPTIONS,
            Cluster.OPTIONS),
        call -> {
          String name = hostName() + "-" + ProcessHandle.current().pid();
          Worker.Setup setup =
              Worker.Setup.member(
                  name,
                  call.threads(),
                  Locations.of(call.options()),
                  new OutsideSolvers(call.options()));
          return run(
              call,
              Role.WORKER,
              0,
              (cluster, metrics, options) -> new Worker(cluster, metrics, setup));
        });
  }

  /**
   * Java tells a host's name only if it resolves, and the name serves just to tell workers apart.
   */
  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return "worker-" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }
  }

  static Command aggregator() {
    return declare(
        "aggregator",
        "Run the service that stores results and serves the dashboard.",
        "aggregator --bootstrap-servers 127.0.0.1:9092 --data-dir /var/lib/puzzlemill",
        Command.join(
            List.of(Store.DATA_DIR, Endpoint.INGEST, Endpoint.TLS_CA, Locations.ALLOW),
            WebServer.OPTIONS,
            Cluster.OPTIONS),
        call -> {
          try (FolderLock lock = FolderLock.take(call.options().get(Store.DATA_DIR), "store")) {
            Store store = Store.create(lock.folder());
            Factory factory =
                (cluster, metrics, options) -> new Aggregator(cluster, metrics, store, options);
            return run(call, Role.AGGREGATOR, 8080, factory);
          }
        });
  }

  private static Command declare(
      String name, String summary, String example, List<Option<?>> options, Command.Action action) {
    return new Command(
        name,
        summary,
        example,
        Command.Operands.NONE,
        List.of(),
        options,
        Shutdown.interrupting(action));
  }

  private static int run(Invocation call, Role role, int defaultPort, Factory factory) {
    Metrics metrics = new Metrics();
    try (WebServer server = new WebServer(call.options(), defaultPort, false);
        Cluster cluster = Cluster.connect(call.options(), FOREVER)) {
      Requirements.check(cluster, FOREVER, role);
      try (Service service = factory.start(cluster, metrics, call.options())) {
        server.serve(cluster, metrics, List.of(service));
        call.say(role.name().charAt(0) + Labels.of(role).substring(1) + " is at " + server.url());
        Shutdown.await();
      }
    }
    return 0;
  }
}
