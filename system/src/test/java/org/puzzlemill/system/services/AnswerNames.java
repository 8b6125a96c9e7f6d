package org.puzzlemill.system.services;

import static java.util.stream.Collectors.toCollection;

import io.vertx.core.json.Json;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a client relies on in an answer whose numbers vary, as one line for each name. */
final class AnswerNames {

  private static final Pattern SERIES = Pattern.compile("(?m)^(puzzlemill_\\w+)(\\{.*})? ");

  private AnswerNames() {}

  /** The path of every field. */
  static Set<String> ofFields(String json) {
    return sorted(paths("", Json.decodeValue(json)));
  }

  /** The type of each of the project's metrics, and the names of its labels. */
  static Set<String> ofMetrics(String page) {
    return sorted(
        Stream.concat(
            page.lines().filter(line -> line.startsWith("# TYPE puzzlemill_")),
            SERIES
                .matcher(page)
                .results()
                .map(series -> series.group().replaceAll("=\"[^\"]*\"", ""))));
  }

  /** An array's items have no position. */
  private static Stream<String> paths(String path, Object json) {
    if (json instanceof JsonObject fields && !fields.isEmpty()) {
      return fields.fieldNames().stream()
          .flatMap(name -> paths(path + " " + name, fields.getValue(name)));
    }
    if (json instanceof JsonArray items) {
      return items.stream().flatMap(item -> paths(path + "[]", item));
    }
    return Stream.of(path);
  }

  private static Set<String> sorted(Stream<String> names) {
    return names.map(String::strip).collect(toCollection(TreeSet::new));
  }
}
