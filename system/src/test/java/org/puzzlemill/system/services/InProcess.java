package org.puzzlemill.system.services;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.Aggregator;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.system.Api;
import org.puzzlemill.worker.Needs;
import org.puzzlemill.worker.Worker;

/**
 * All services in the test's own process, with two workers, on whatever broker a subclass gives
 * them.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InProcess {

  @TempDir static Path folder;
  final Set<String> workersSeen = ConcurrentHashMap.newKeySet();
  Cluster cluster;
  Api api;
  Set<String> routes;
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  /** Starts the broker, and returns the options that reach it. */
  abstract Options startBroker() throws Exception;

  <T extends AutoCloseable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  private void solve(String worker, BlockSolver solver, Block block) {
    workersSeen.add(worker);
    solver.solve(block);
  }

  @BeforeAll
  void startServices() throws Exception {

    Options options =
        startBroker()
            .with(Cluster.PARTITIONS, "4")
            .with(WebServer.PORT, "0")
            .with(Locations.ALLOW, folder.toString());

    cluster = keep(Cluster.connect(options, Duration.ofMinutes(1)));
    Metrics metrics = new Metrics();
    List<Service> services =
        new ArrayList<>(
            List.of(
                keep(
                    new Aggregator(
                        cluster, metrics, Store.create(folder.resolve("store")), options)),
                keep(new Ingest(cluster, metrics, options))));
    for (String name : List.of("one", "two")) {
      services.add(
          keep(
              new Worker(
                  cluster,
                  metrics,
                  new Worker.Setup(
                      name,
                      2,
                      false,
                      Needs.ALL,
                      Locations.of(options),
                      (solver, block) -> solve(name, solver, block)))));
    }
    WebServer server = keep(new WebServer(options, 0, false));
    routes = server.serve(cluster, metrics, services);
    api = new Api(server.url());
    Cli.await("both workers have partitions", () -> members().size() == 2);
  }

  /** The group's members that have partitions. */
  Set<String> members() {
    return cluster
        .await(cluster.admin().describeConsumerGroups(List.of(cluster.workerGroup())).all())
        .get(cluster.workerGroup())
        .members()
        .stream()
        .filter(member -> !member.assignment().topicPartitions().isEmpty())
        .map(member -> member.consumerId())
        .collect(toSet());
  }

  @AfterAll
  void stopServices() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }

  static Path write(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "corpus", ".txt"), text);
  }

  static Path sampleTimes(int times, String more) throws IOException {
    return write((Files.readString(Cli.fixture("sample.txt")) + more).repeat(times));
  }
}
