package org.puzzlemill.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Estimate;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Labels;

/** The runs of an aggregator, through its API. */
public record RemoteRuns(ApiClient api) implements Runs {

  private static final int PAGE = 200;

  @Override
  public List<Run> list() throws IOException {
    List<Run> runs = new ArrayList<>();
    JsonArray page;
    do {
      List<String> after = runs.isEmpty() ? List.of() : List.of(runs.get(runs.size() - 1).id());
      page =
          new JsonArray(
              api.text("GET", "/api/runs", Map.of("limit", List.of("" + PAGE), "after", after)));
      page.forEach(run -> runs.add(Run.fromJson((JsonObject) run)));
    } while (page.size() == PAGE);
    return runs;
  }

  @Override
  public Run get(String id) throws IOException {
    return Run.fromJson(new JsonObject(api.text("GET", path(id), Map.of())));
  }

  @Override
  public void export(Run run, Output output) throws IOException {
    Columns columns = run.columns();
    RowWriter writer = output.writer(columns);
    Map<String, List<String>> query =
        query(writer.format(), output.filter(columns), Long.MAX_VALUE);
    if (!writer.columns().equals(columns.usual())) {
      String names = writer.columns().stream().map(Field::name).collect(joining(","));
      query.put("columns", List.of(names));
    }
    writer.subject().ifPresent(subject -> query.put("draw", List.of(Labels.of(subject))));
    HttpResponse<InputStream> answer = api.download(path(run.id()) + "/results", query);
    try (InputStream rows = answer.body()) {
      rows.transferTo(output.whole(answer.headers().firstValue("Content-Type").orElse("")));
    }
  }

  @Override
  public List<String> describe(Run run, RowFilter filter, int limit) throws IOException {
    if (!filter.mayMatch(run.tally())) {
      return List.of();
    }
    Map<String, List<String>> query = query(OutputFormat.BRIEF, filter, limit);
    run.splits().ifPresent(any -> query.put("sample", List.of("true")));
    return api.text("GET", path(run.id()) + "/results", query).lines().toList();
  }

  @Override
  public Breakdown breakDown(Run run, Grouping grouping) throws IOException {
    JsonObject json = new JsonObject(api.awaitText(path(run.id()) + "/groups", query(grouping)));
    return new Breakdown(
        new Grouping(json.getString("column"), json.getString("per", "")),
        json.getJsonArray("groups").stream().map(each -> group((JsonObject) each)).toList());
  }

  private static Breakdown.Group group(JsonObject json) {
    JsonObject estimates = json.getJsonObject("measures");
    Map<String, Estimate> measures = new LinkedHashMap<>();
    estimates
        .fieldNames()
        .forEach(name -> measures.put(name, estimates.getJsonObject(name).mapTo(Estimate.class)));
    return new Breakdown.Group(
        json.getString("value"),
        json.getString("per", ""),
        Run.counts(json.getJsonObject("verdicts")),
        measures,
        Run.counts(json.getJsonObject("grades", new JsonObject())),
        json.getDouble("mean_difficulty"));
  }

  @Override
  public Comparison compare(List<Run> runs, Grouping grouping, Watcher watcher) throws IOException {
    String ids = runs.stream().map(Run::id).collect(joining(","));
    Map<String, List<String>> query = query(grouping);
    query.putAll(Map.of("runs", List.of(ids), "progress", List.of("true")));
    InputStream answer = api.download("/api/comparison", query).body();
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(answer, UTF_8))) {
      for (String line; (line = lines.readLine()) != null; ) {
        JsonObject json = new JsonObject(line);
        if (json.containsKey("result")) {
          return json.getJsonObject("result").mapTo(Comparison.class);
        }
        watcher.reached(json.getLong("done"), json.getLong("total"));
      }
    }
    throw new IOException("the comparison broke off");
  }

  @Override
  public void cancel(String id) throws IOException {
    api.text("POST", path(id) + "/cancel", Map.of());
  }

  @Override
  public void delete(String id) throws IOException {
    api.text("DELETE", path(id), Map.of());
  }

  /** An empty value stands for none. */
  private static Map<String, List<String>> query(Grouping grouping) {
    return new HashMap<>(Map.of("by", List.of(grouping.by()), "per", List.of(grouping.per())));
  }

  private static String path(String id) {
    return "/api/runs/" + URLEncoder.encode(id, UTF_8);
  }

  private static Map<String, List<String>> query(
      OutputFormat format, RowFilter filter, long limit) {
    Map<String, List<String>> query = new HashMap<>();
    query.put("format", List.of(Labels.of(format)));
    query.put("verdict", List.of(filter.verdicts().stream().map(Labels::of).collect(joining(","))));
    query.put("wrong", List.of(Boolean.toString(filter.orWrongSolution())));
    query.put("only", filter.required().stream().map(Object::toString).toList());
    query.put("breaks", filter.expected().stream().map(Condition::toString).toList());
    // To the route, no verdicts at all would mean any.
    query.put("limit", List.of(Long.toString(filter.choosesNone() ? 0 : limit)));
    return query;
  }
}
