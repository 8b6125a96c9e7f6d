package org.puzzlemill.protocol.service;

import io.vertx.ext.web.Router;
import java.io.Closeable;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.protocol.Cluster;

/** A part of the pipeline. It works from construction until it is closed. */
public interface Service extends Closeable {
  /** What keeps these services from working, a missing broker included. It never waits. */
  static Optional<String> firstProblem(Cluster cluster, List<Service> services) {
    return cluster
        .problem()
        .or(() -> services.stream().flatMap(service -> service.problem().stream()).findFirst());
  }

  /** Adds the service's own HTTP routes. */
  default void addRoutes(Router router) {}

  /** What keeps the service from working at the moment, other than a missing broker. */
  Optional<String> problem();

  @Override
  void close();
}
