package org.puzzlemill.aggregator.store;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.splits.plan.SplitOptions;

/**
 * A run as the store knows it.
 *
 * @param total the records published so far; final once {@code closed}
 * @param tally the statistics of the results stored so far
 * @param changed when the last batch was stored
 * @param message why the run stopped early, unless the user cancelled it
 * @param splits for a run by splits, of whose rows the store has only a sample
 */
public record Run(
    String id,
    String name,
    State state,
    Options options,
    long total,
    boolean closed,
    Tally tally,
    Instant started,
    Instant changed,
    Origin origin,
    String message,
    Optional<SplitProgress> splits) {
  /** Stands for the newest run wherever an id does. */
  public static final String LATEST = "latest";

  /** A run is done when ingest has closed it and all of its records are stored. */
  public enum State {
    RUNNING,
    DONE,
    CANCELLED,
    FAILED,

    /** Its command has stopped, and the same command resumes it. */
    INTERRUPTED
  }

  /** Refuses a run by splits, for work that needs more than a sample. */
  public Run withAllRows() {
    if (splits.isPresent()) {
      String parts = new SplitOptions(options).parts(splits.get().location());
      throw new BadInputException(
          "the store has only a sample of run %s; all of its rows are in %s".formatted(id, parts));
    }
    return this;
  }

  /** A run that failed after it was closed may still have its jobs somewhere. */
  public boolean isOwedResults() {
    return state == State.RUNNING || (state == State.FAILED && closed);
  }

  public boolean hasBp() {
    return new Settings(options).usesBp();
  }

  public Plan plan() {
    return new Plan(options);
  }

  /** The input's own are those of the rows stored so far. */
  public Columns columns() {
    return Columns.of(plan(), tally);
  }

  public Summary summary() {
    Duration time = Duration.between(started, state == State.RUNNING ? Instant.now() : changed);
    return new Summary(tally, plan(), time.isNegative() ? Duration.ZERO : time);
  }

  /** Reads what {@link #fields} gave, as far as a client needs it. */
  public static Run fromJson(JsonObject json) {
    Map<String, String> options = new HashMap<>();
    json.getJsonObject("settings")
        .forEach(option -> options.put(option.getKey(), option.getValue().toString()));
    Tally tally = new Tally();
    List<Facet> facets = new ArrayList<>(new Plan(new Options(options)).facets());
    Collections.addAll(
        facets, Facet.of(Fields.PROBLEM), Facet.UNSUPPORTED, SplitOptions.UNEXPECTED);
    for (Facet facet : facets) {
      counts(json.getJsonObject(facet.key(), new JsonObject()))
          .forEach((label, count) -> tally.add(facet, label, count));
    }
    JsonObject byKind = json.getJsonObject("kind_seconds", new JsonObject());
    if (byKind.isEmpty()) {
      addTimes("", json.getJsonObject("stage_seconds"), tally);
    }
    byKind.fieldNames().forEach(kind -> addTimes(kind, byKind.getJsonObject(kind), tally));
    Optional.ofNullable(json.getString(Facet.VERSION.key()))
        .filter(version -> !version.isEmpty())
        .ifPresent(version -> tally.add(Facet.VERSION, version, 1));
    if (json.containsKey("reading")) {
      reading(json.getJsonObject("reading")).addTo(tally);
    }
    Instant started = Instant.parse(json.getString("started"));
    return new Run(
        json.getString("id"),
        json.getString("name"),
        Labels.parse(State.class, json.getString("state")),
        new Options(options),
        json.getLong("total"),
        json.getBoolean("closed"),
        tally,
        started,
        started.plusMillis(Math.round(1e3 * json.getDouble("seconds"))),
        new Origin.Upload(),
        json.getString("message"),
        Optional.ofNullable(json.getJsonObject("splits")).map(SplitProgress::fromJson));
  }

  private static void addTimes(String kind, JsonObject seconds, Tally tally) {
    for (Stage stage : Stage.values()) {
      Optional.ofNullable(seconds.getDouble(Labels.of(stage)))
          .ifPresent(time -> tally.addTime(kind, stage, Duration.ofNanos(Math.round(1e9 * time))));
    }
  }

  /** Reads a JSON object whose values are all whole numbers, in its order. */
  public static Map<String, Long> counts(JsonObject json) {
    Map<String, Long> counts = new LinkedHashMap<>();
    json.fieldNames().forEach(name -> counts.put(name, json.getLong(name)));
    return counts;
  }

  private static Reading reading(JsonObject json) {
    Map<String, Long> ways = new HashMap<>(counts(json.getJsonObject("ways")));
    Map<Long, String> examples = new HashMap<>();
    json.getJsonArray("skipped_examples")
        .forEach(example -> examples.put((long) examples.size(), example.toString()));
    List<InputColumn> columns = new ArrayList<>();
    for (Object each : json.getJsonArray("fields")) {
      JsonObject field = (JsonObject) each;
      Type type = Labels.parse(Type.class, field.getString("type"));
      columns.add(new InputColumn(columns.size(), field.getString("name"), Set.of(type)));
    }
    long unread = json.getLong("unread_against", 0L);
    return new Reading(ways, json.getLong("skipped_lines"), examples, unread, columns, List.of());
  }

  /** The fields of the run's JSON: its state and its summary. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", id);
    fields.put("name", name);
    fields.put("state", Labels.of(state));
    fields.put("message", message);
    fields.put("started", started.toString());
    fields.put("closed", closed);
    fields.put("stored", tally.total());
    fields.putAll(summary().fields());
    fields.put("total", Math.max(total, tally.total()));
    splits.ifPresent(progress -> fields.put("splits", progress.fields()));
    fields.put("settings", new TreeMap<>(options.given()));
    return fields;
  }
}
