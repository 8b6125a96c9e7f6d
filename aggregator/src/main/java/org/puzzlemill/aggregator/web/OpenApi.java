package org.puzzlemill.aggregator.web;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import java.util.List;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.study.Sweep;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.submit.SplitRequest;

/** Serves the API's description. Options, columns and facets come from their own declarations. */
public final class OpenApi {
  private OpenApi() {}

  public static void addTo(Router router) {
    Http.get(router, "/api/openapi.json", context -> document());
  }

  private static JsonObject document() {
    JsonObject document = new JsonObject(Dashboard.resource("/openapi.json"));
    addParameters(document, "/api/runs", "post", Plan.OPTIONS);
    addParameters(document, "/api/runs", "post", ReadOptions.OPTIONS);
    addParameters(document, "/api/runs", "post", SplitRequest.OPTIONS);
    addParameters(document, "/api/runs", "post", SplitOptions.OWN);
    addParameters(document, "/api/runs", "get", RunRoutes.OF_LIST);
    addParameters(
        document,
        "/api/solve",
        "post",
        Plan.OPTIONS.stream().filter(option -> !option.equals(Repeats.OTHERS)).toList());
    addParameters(document, "/api/solve", "post", ReadOptions.OF_PUZZLES);
    addParameters(
        document, "/api/solve", "post", List.of(ReadOptions.KEEP_COLUMNS, RowWriter.COLUMNS));
    addParameters(document, "/api/inspect", "post", ReadOptions.OF_PUZZLES);
    addParameters(document, "/api/inspect", "post", List.of(Grading.OPTION));
    addParameters(document, "/api/runs/{id}/results", "get", ResultRoutes.MORE_OF_RESULTS);
    addParameters(document, "/api/runs/{id}/page", "get", ResultRoutes.OF_PAGE);
    addParameters(document, "/api/runs/{id}/groups", "get", List.of(Grouping.PER, Scans.PROGRESS));
    addParameters(document, "/api/runs/{id}/count", "get", ResultRoutes.OF_COUNT);
    addParameters(document, "/api/runs/{id}/causes", "get", List.of(Scans.PROGRESS));
    addParameters(document, "/api/runs/{id}/columns", "get", List.of(RunRoutes.ALL));
    addParameters(document, "/api/check", "post", ReadOptions.OF_PUZZLES);
    addParameters(document, "/api/sweeps", "post", List.of(Sweep.BOTH_WAYS));
    addParameters(document, "/api/comparison", "get", InsightRoutes.OF_COMPARISON);
    JsonObject schemas = document.getJsonObject("components").getJsonObject("schemas");
    for (Field<?> field : Schema.ALL) {
      properties(schemas, "Row").put(field.name(), property(field));
      if (field.counted() != null) {
        properties(schemas, "Run")
            .put(field.counted(), JsonObject.of("$ref", "#/components/schemas/Counts"));
      }
    }
    return document;
  }

  private static JsonObject properties(JsonObject schemas, String name) {
    return schemas.getJsonObject(name).getJsonObject("properties");
  }

  private static JsonObject property(Field<?> field) {
    String type =
        switch (field.type()) {
          case WHOLE -> "integer";
          case DECIMAL -> "number";
          case FLAG -> "boolean";
          case WORD, TEXT, BOARD -> "string";
        };
    JsonObject schema = JsonObject.of("type", type, "description", field.help());
    return field.type() == Type.WORD
            && !field.labels().isEmpty()
            && !field.equals(Fields.DECIDED_BY)
        ? schema.put("enum", field.labels())
        : schema;
  }

  private static void addParameters(
      JsonObject document, String path, String method, List<Option<?>> options) {
    JsonObject operation =
        document.getJsonObject("paths").getJsonObject(path).getJsonObject(method);
    JsonArray parameters = operation.getJsonArray("parameters");
    options.stream().map(OpenApi::parameter).forEach(parameters::add);
  }

  private static JsonObject parameter(Option<?> option) {
    JsonObject schema = JsonObject.of("type", option.isFlag() ? "boolean" : "string");
    if (option.label().endsWith("|NAME")) {
      schema.put("examples", List.of(option.label().replace("|NAME", "").split("\\|", -1)));
    } else if (option.label().contains("|")) {
      schema.put("enum", List.of(option.label().split("\\|", -1)));
    }
    if (option.fallback() != null) {
      schema.put("default", option.isFlag() ? (Object) false : option.fallback());
    }
    return JsonObject.of("name", option.name(), "in", "query", "description", option.help())
        .put("schema", option.repeats() ? JsonObject.of("type", "array", "items", schema) : schema)
        .put("x-topic", topic(option));
  }

  /** For the dashboard's form. */
  private static String topic(Option<?> option) {
    if (Schema.ANALYSES.stream().anyMatch(analysis -> analysis.option().equals(option))) {
      return "auditing";
    }
    if (SplitOptions.OWN.contains(option) || SplitRequest.OPTIONS.contains(option)) {
      return "splits";
    }
    return Settings.OPTIONS.contains(option) ? "solving" : "reading";
  }
}
