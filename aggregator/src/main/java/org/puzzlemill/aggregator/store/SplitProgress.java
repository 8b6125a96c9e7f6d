package org.puzzlemill.aggregator.store;

import io.vertx.core.json.JsonObject;
import java.util.Map;

/**
 * How far a run by splits has got.
 *
 * @param location that of its parts
 * @param attempt the latest submission that the run's state answers
 * @param parts none until all splits are counted
 */
public record SplitProgress(
    String location, long attempt, long splits, long counted, long parts, long written) {
  public boolean isCounting() {
    return parts == 0;
  }

  Map<String, Object> fields() {
    return JsonObject.of("location", location, "attempt", attempt)
        .put("splits", splits)
        .put("counted", counted)
        .put("parts", parts)
        .put("written", written)
        .getMap();
  }

  static SplitProgress fromJson(JsonObject json) {
    return new SplitProgress(
        json.getString("location"),
        json.getLong("attempt"),
        json.getLong("splits"),
        json.getLong("counted"),
        json.getLong("parts"),
        json.getLong("written"));
  }
}
