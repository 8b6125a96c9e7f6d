package org.puzzlemill.cli;

import static java.util.stream.Collectors.toCollection;

import io.vertx.core.json.Json;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a client relies on in an answer whose numbers vary, as one line for each name. */
final class Names {
  private static final Set<String> PROSE = Set.of("info", "summary", "description");
  private static final Pattern SERIES = Pattern.compile("(?m)^(puzzlemill_\\w+)(\\{.*})? ");

  private Names() {}

  /** The path of every field. */
  static Set<String> ofFields(String json) {
    return sorted(leaves("", Json.decodeValue(json)).map(Leaf::path));
  }

  /** Every statement of an OpenAPI document but its prose. */
  static Set<String> ofOpenApi(String json) {
    return sorted(
        leaves("", Json.decodeValue(json))
            .filter(leaf -> PROSE.stream().noneMatch(word -> leaf.path().contains(" " + word)))
            .map(leaf -> leaf.path() + " = " + leaf.value()));
  }

  /** The type of each of the project's metrics, and its series, without a histogram's bounds. */
  static Set<String> ofMetrics(String page) {
    return sorted(
        Stream.concat(
            page.lines().filter(line -> line.startsWith("# TYPE puzzlemill_")),
            SERIES
                .matcher(page)
                .results()
                .map(series -> series.group().replaceAll("\\ble=\"[^\"]*\"", "le"))));
  }

  private record Leaf(String path, Object value) {}

  /** An array's items have no position, so that others may come between them. */
  private static Stream<Leaf> leaves(String path, Object json) {
    if (json instanceof JsonObject fields && !fields.isEmpty()) {
      String start = fields.containsKey("in") ? path + " " + fields.getString("name") : path;
      return fields.fieldNames().stream()
          .flatMap(name -> leaves(start + " " + name, fields.getValue(name)));
    }
    if (json instanceof JsonArray items) {
      return items.stream().flatMap(item -> leaves(path + "[]", item));
    }
    return Stream.of(new Leaf(path, json));
  }

  private static Set<String> sorted(Stream<String> names) {
    return names.map(String::strip).collect(toCollection(TreeSet::new));
  }
}
