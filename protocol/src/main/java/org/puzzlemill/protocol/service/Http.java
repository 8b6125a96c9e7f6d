package org.puzzlemill.protocol.service;

import io.vertx.core.Future;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** What request handlers share. */
public final class Http {
  private Http() {}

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
                given.put(name.replace('_', '-'), value);
              }
            });
    return Options.parse(known, given);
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
