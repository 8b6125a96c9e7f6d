package org.puzzlemill.splits.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.DecodeException;
import io.vertx.core.json.JsonObject;
import java.util.Optional;
import org.puzzlemill.protocol.message.RunIds;

/**
 * The run that a results location belongs to, as its {@code _run.json} has it.
 *
 * @param request a digest of the names of the inputs, and of the options
 * @param files a digest of the inputs' versions, and of how this Puzzlemill reads them
 * @param replaces the id of the run that had the location before, or empty
 */
public record Owner(String id, String request, String files, String replaces) {
  byte[] toJson() {
    JsonObject json =
        JsonObject.of("id", id, "request", request, "files", files, "replaces", replaces);
    return (json.encodePrettily() + "\n").getBytes(UTF_8);
  }

  /** Empty for bytes that are not ours. */
  static Optional<Owner> parse(byte[] bytes) {
    try {
      JsonObject json = new JsonObject(new String(bytes, UTF_8));
      return Optional.of(
              new Owner(
                  json.getString("id", ""),
                  json.getString("request", ""),
                  json.getString("files", ""),
                  json.getString("replaces", "")))
          .filter(owner -> RunIds.isOne(owner.id));
    } catch (DecodeException e) {
      return Optional.empty();
    }
  }
}
