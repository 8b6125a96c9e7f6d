package org.puzzlemill.splits.results;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonGenerator;
import io.vertx.core.json.JsonObject;
import io.vertx.core.json.jackson.DatabindCodec;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitOptions;

/** What {@code _manifest.json} says of a run whose parts are all there. */
public record Manifest(
    String run,
    String name,
    SplitOptions options,
    Summary summary,
    List<Split> splits,
    List<WrittenPart> parts) {
  Set<String> partNames() {
    return parts.stream().map(this::nameOf).collect(toSet());
  }

  private String nameOf(WrittenPart part) {
    return ResultsLocation.nameOf(run, part.range(), options.format());
  }

  /** A piece at a time, as there may be a million parts. */
  void writeTo(OutputStream out) throws IOException {
    try (JsonGenerator json =
        DatabindCodec.mapper().createGenerator(out).useDefaultPrettyPrinter()) {
      json.writeStartObject();
      json.writeStringField("run", run);
      json.writeStringField("name", name);
      json.writeStringField("format", Labels.of(options.format()));
      json.writeNumberField("records", summary.tally().total());
      json.writeNumberField("rows", parts.stream().mapToLong(WrittenPart::rows).sum());
      writeList(
          json,
          "columns",
          options.writer(summary.columns()).columns().stream().map(Manifest::describe));
      writeList(json, "inputs", inputs().map(Manifest::describe));
      writeList(json, "parts", parts.stream().map(this::describe));
      json.writeObjectField("summary", summary.fields());
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private Stream<Split.InputFile> inputs() {
    return splits.stream()
        .filter(split -> !split.continuesFile())
        .flatMap(split -> split.files().stream());
  }

  private static void writeList(JsonGenerator json, String name, Stream<JsonObject> items)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Iterator<JsonObject> each = items.iterator(); each.hasNext(); ) {
      json.writeObject(each.next());
    }
    json.writeEndArray();
  }

  private static JsonObject describe(Field<?> column) {
    return JsonObject.of("name", column.name(), "type", Labels.of(column.type()));
  }

  private static JsonObject describe(Split.InputFile file) {
    return JsonObject.of(
        "source", file.name(), "bytes", file.stamp().size(), "version", file.stamp().version());
  }

  private JsonObject describe(WrittenPart part) {
    return JsonObject.of("name", nameOf(part))
        .put("first_index", part.range().firstIndex())
        .put("records", part.range().records())
        .put("rows", part.rows())
        .put("bytes", part.bytes());
  }
}
