package org.puzzlemill.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.corpus.RowFilter;

/** The runs of an aggregator, through its API. */
public record RemoteRuns(ApiClient api) implements Runs {
  private static final int CHUNK_BYTES = 1 << 16;

  @Override
  public List<Run> list() throws IOException {
    JsonArray runs = new JsonArray(api.text("GET", "/api/runs", Map.of()));
    return IntStream.range(0, runs.size())
        .mapToObj(i -> Run.fromJson(runs.getJsonObject(i)))
        .toList();
  }

  @Override
  public Run get(String id) throws IOException {
    return Run.fromJson(new JsonObject(api.text("GET", path(id), Map.of())));
  }

  @Override
  public void export(String id, Output output) throws IOException {
    try (InputStream rows =
        api.stream(
            path(id) + "/results", query(output.format(), output.filter(), Long.MAX_VALUE))) {
      rows.skipNBytes(output.format().header().length());
      for (byte[] chunk = rows.readNBytes(CHUNK_BYTES);
          chunk.length > 0;
          chunk = rows.readNBytes(CHUNK_BYTES)) {
        output.write(chunk);
      }
    }
  }

  @Override
  public List<String> describe(String id, RowFilter filter, int limit) throws IOException {
    return api.text("GET", path(id) + "/results", query(OutputFormat.BRIEF, filter, limit))
        .lines()
        .toList();
  }

  @Override
  public void cancel(String id) throws IOException {
    api.text("POST", path(id) + "/cancel", Map.of());
  }

  @Override
  public void delete(String id) throws IOException {
    api.text("DELETE", path(id), Map.of());
  }

  private static String path(String id) {
    return "/api/runs/" + URLEncoder.encode(id, UTF_8);
  }

  private static Map<String, String> query(OutputFormat format, RowFilter filter, long limit) {
    return Map.of(
        "format", Labels.of(format),
        "verdict", filter.verdicts().stream().map(Labels::of).collect(joining(",")),
        "wrong", Boolean.toString(filter.orWrongSolution()),
        "limit", Long.toString(limit));
  }
}
