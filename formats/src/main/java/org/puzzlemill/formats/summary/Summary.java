package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.formats.summary.Figures.format;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.grade.PassAtK;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/** What a job found, for people and as JSON. */
public record Summary(Tally tally, Plan plan, Duration time) {
  private static final int LISTED_NAMES = 8;

  public Columns columns() {
    return Columns.of(plan, tally);
  }

  /** The fields of the JSON summary. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("total", tally.total());
    fields.put("seconds", time.toMillis() / 1e3);
    fields.put("bp_method", Labels.of(plan.settings().get(Settings.BP)));
    fields.put("bp_success_rate", tally.bpSuccessRate());
    for (Facet facet : plan.facets()) {
      fields.put(facet.key(), tally.counts(facet));
    }
    Grading.accuracy(tally).ifPresent(share -> fields.put("accuracy", share));
    if (!PassAtK.of(tally).isEmpty()) {
      fields.put("pass_at_k", PassAtK.of(tally));
    }
    fields.put(Facet.VERSION.key(), version());
    // What a newer worker has counted.
    tally.keys().stream()
        .filter(key -> !Reading.owns(key))
        .forEach(key -> fields.putIfAbsent(key, tally.counts(Facet.named(key))));
    fields.put("stage_seconds", tally.stageSeconds());
    fields.put("kind_seconds", tally.kindSeconds());
    fields.put("reading", new ReadingSummary(Reading.of(tally)).fields());
    fields.put("settings", plan.asText());
    return fields;
  }

  /** Of the Puzzlemill that solved the records, or of several; empty if that was not recorded. */
  public String version() {
    return String.join(", ", tally.counts(Facet.VERSION).keySet());
  }

  public String text() {
    Settings settings = plan.settings();
    long total = tally.total();
    double seconds = Math.max(time.toNanos() / 1e9, 1e-3);
    StringBuilder text = new StringBuilder();
    text.append(format("%s in %.1f s", Figures.count(total, "record"), seconds));
    text.append(total < 1000 ? "\n" : format(" (%,.0f a second)\n", total / seconds));
    for (Verdict verdict : Verdict.values()) {
      long count = tally.count(verdict);
      if (count > 0 || verdict.compareTo(Verdict.UNSAT) <= 0) {
        String share = Figures.percent((double) count / Math.max(total, 1));
        text.append(format("  %-9s %,12d  %6s\n", Labels.of(verdict), count, share));
      }
    }
    text.append(Prose.printable(list("Unsupported", Facet.UNSUPPORTED).strip()))
        .append(tally.sum(Facet.UNSUPPORTED) == 0 ? "" : "\n");
    text.append(list("Decided by", Facet.DECIDED_BY)).append(new TimeSummary(tally).text());
    if (settings.usesBp()) {
      String method = Labels.of(settings.get(Settings.BP));
      String share = Figures.percent(tally.bpSuccessRate());
      text.append(format("BP (%s) succeeded on %s: %s\n", method, share, counts(Facet.BP_STATUS)));
    }
    text.append(settings.usesWeightedBp() ? list("BP gave up", Facet.BP_REASONS) : "");
    text.append(list("Stored solutions", Facet.STORED_SOLUTIONS));
    plan.countedAnswers().forEach(field -> text.append(describe(field)));
    Grading.accuracy(tally)
        .ifPresent(share -> text.append(format("Accuracy: %s\n", Figures.percent(share))));
    PassAtK.of(tally)
        .forEach((k, share) -> text.append(format("pass@%s: %s\n", k, Figures.percent(share))));
    for (Analysis analysis : plan.analyses()) {
      analysis.scope().ifPresent(scope -> text.append(leftOut(analysis, scope)));
    }
    tally
        .counts(Facet.UNFINISHED)
        .forEach(
            (option, count) -> text.append(format("Not finished by --%s: %,d\n", option, count)));
    return text.append(new ReadingSummary(Reading.of(tally)).text()).append(renamed()).toString();
  }

  /** What makes the exit status 1, and belongs to no row. */
  public Optional<String> problem() {
    long unread = Reading.of(tally).unreadAgainst();
    String records = Figures.count(unread, "record");
    return unread == 0
        ? Optional.empty()
        : Optional.of("--against has " + records + " that cannot be read, and may hide a leak");
  }

  /**
   * Lists the input's fields that were renamed. For example, {@code source} always means the file.
   */
  private String renamed() {
    List<String> names = columns().renamed();
    String listed = names.stream().limit(LISTED_NAMES).map(Prose::printable).collect(joining(", "));
    return names.isEmpty()
        ? ""
        : "Fields of the input under new names: "
            + listed
            + (names.size() > LISTED_NAMES ? " and more\n" : "\n");
  }

  private String describe(Field<?> field) {
    String counted = field == Explain.MENDED ? "fixes" : Facet.of(field).key();
    return field.labels().isEmpty()
        ? format("%s: %,d\n", title(counted), tally.sum(Facet.of(field)))
        : list(title(field.name()), Facet.of(field));
  }

  private String leftOut(Analysis analysis, String scope) {
    String option = analysis.option().name();
    int kindStart = option.length() + 1;
    String kinds =
        tally.counts(Facet.LEFT_OUT).entrySet().stream()
            .filter(bucket -> bucket.getKey().startsWith(option + "/"))
            .map(
                bucket -> format("%,d %s", bucket.getValue(), bucket.getKey().substring(kindStart)))
            .collect(joining(", "));
    return kinds.isEmpty()
        ? ""
        : "Left out by --" + option + ", which is for " + scope + ": " + kinds + "\n";
  }

  private static String title(String key) {
    String name = key.replace('_', ' ');
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private String list(String title, Facet facet) {
    return tally.sum(facet) == 0 ? "" : title + ": " + counts(facet) + "\n";
  }

  private String counts(Facet facet) {
    StringJoiner counts = new StringJoiner(", ").setEmptyValue("nothing");
    tally.counts(facet).entrySet().stream()
        .filter(bucket -> bucket.getValue() > 0)
        .forEach(bucket -> counts.add(format("%s %,d", bucket.getKey(), bucket.getValue())));
    return counts.toString();
  }
}
