package org.puzzlemill.system;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.puzzlemill.aggregator.Aggregator;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.Requirements;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.worker.Worker;

/** Services in the test's own process, started one at a time, and closed together. */
public final class Rig implements AutoCloseable {
  private final Path folder;
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  public Rig(Path folder) {
    this.folder = folder;
  }

  public <T extends AutoCloseable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  public Path store() {
    return folder.resolve("store");
  }

  public Cluster connect(Options options) {
    return keep(Cluster.connect(options, Duration.ofMinutes(1)));
  }

  /** Starts these services as one process would, on one port. */
  public Api start(Options options, Role... roles) throws IOException {
    Cluster cluster = connect(options);
    Requirements.check(cluster, Duration.ofMinutes(1), roles);
    Metrics metrics = new Metrics();
    List<Service> services = new ArrayList<>();
    for (Role role : roles) {
      services.add(
          keep(
              switch (role) {
                case INGEST -> new Ingest(cluster, metrics, options);
                case WORKER ->
                    new Worker(
                        cluster,
                        metrics,
                        Worker.Setup.member(
                            "worker", 1, Locations.of(options), new OutsideSolvers(options)));
                case AGGREGATOR -> new Aggregator(cluster, metrics, Store.create(store()), options);
              }));
    }
    WebServer server = keep(new WebServer(options.with(WebServer.PORT, "0"), 0, false));
    server.serve(cluster, metrics, services);
    return new Api(server.url());
  }

  @Override
  public void close() throws Exception {
    while (!opened.isEmpty()) {
      opened.pop().close();
    }
  }
}
