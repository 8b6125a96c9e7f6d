package org.puzzlemill.protocol.service;

import static java.util.stream.Collectors.toSet;

import io.vertx.core.Future;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.Json;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** What request handlers share. */
public final class Http {
  /** How long a client may send or take nothing while a thread waits for it. */
  public static final Duration STALL = Duration.ofSeconds(60);

  private Http() {}

  public static boolean expectsContinue(HttpServerRequest request) {
    return "100-continue".equalsIgnoreCase(request.getHeader("Expect"));
  }

  /** Checks a request's query against the options that its route takes. */
  public static Options query(RoutingContext context, List<Option<?>> known) {
    Map<String, String> given = new HashMap<>();
    context
        .queryParams()
        .forEach(
            (name, value) -> {
              if (!value.isEmpty()
                  || known.stream()
                      .anyMatch(option -> option.isFlag() && option.name().equals(name))) {
                Options.give(
                    known, given, name.replace('_', '-'), value.isEmpty() ? "true" : value);
              }
            });
    return Options.parse(known, given);
  }

  /** Adds a route that answers with JSON, which it may take its time to make. */
  public static void get(Router router, String path, Function<RoutingContext, Object> answer) {
    router.get(path).blockingHandler(context -> reply(context, 200, answer.apply(context)), false);
  }

  /** A router's routes, such as {@code GET /api/runs/:id}. */
  public static Set<String> routes(Router router) {
    return router.getRoutes().stream()
        .filter(route -> route.getPath() != null && route.methods() != null)
        .flatMap(route -> route.methods().stream().map(method -> method + " " + route.getPath()))
        .collect(toSet());
  }

  public static void reply(RoutingContext context, int status, Object json) {
    context
        .response()
        .setStatusCode(status)
        .putHeader("Content-Type", "application/json")
        .end(Json.encodeToBuffer(json));
  }

  /** Blocks until Vert.x has done something; not for the event loop. */
  public static <T> T await(Future<T> future) {
    return future.toCompletionStage().toCompletableFuture().join();
  }
}
