package org.puzzlemill.aggregator.web;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Settings;

/**
 * Serves the API's description. An upload's parameters are filled in from the options' own
 * declarations.
 */
public final class OpenApi {
  private OpenApi() {}

  public static void addTo(Router router) {
    Http.get(router, "/api/openapi.json", context -> document());
  }

  private static JsonObject document() {
    JsonObject document = new JsonObject(Dashboard.resource("/openapi.json"));
    JsonArray parameters =
        document
            .getJsonObject("paths")
            .getJsonObject("/api/runs")
            .getJsonObject("post")
            .getJsonArray("parameters");
    Stream.concat(Settings.OPTIONS.stream(), ReadOptions.OPTIONS.stream())
        .map(OpenApi::parameter)
        .forEach(parameters::add);
    return document;
  }

  private static JsonObject parameter(Option<?> option) {
    JsonObject schema = JsonObject.of("type", option.isFlag() ? "boolean" : "string");
    if (option.label().contains("|")) {
      schema.put("enum", List.of(option.label().split("\\|", -1)));
    }
    if (option.fallback() != null) {
      schema.put("default", option.isFlag() ? (Object) false : option.fallback());
    }
    return JsonObject.of(
        "name", option.name(), "in", "query", "description", option.help(), "schema", schema);
  }
}
