package org.puzzlemill.solver.batch.corpus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.core.Labels;

/**
 * What reading has found out about a corpus, or about one batch of it, besides its records.
 *
 * <p>It travels as facets of a {@link Tally}. So the batches' parts add up to the whole in any
 * order, and each counts exactly once, as their rows do.
 *
 * @param ways the files by how they were read, the commonest way first
 * @param skippedExamples the first of the skipped lines, by their number among the examples
 * @param unreadAgainst the records of the corpus of {@code --against} that cannot be read
 * @param forms those of the records that have an original: one, or two of those that differ
 */
public record Reading(
    Map<String, Long> ways,
    long skippedLines,
    Map<Long, String> skippedExamples,
    long unreadAgainst,
    List<InputColumn> columns,
    List<Form> forms) {
  private static final String PREFIX = "reading_";
  private static final Facet WAYS = Facet.named(PREFIX + "ways");
  private static final Facet SKIPPED = Facet.named(PREFIX + "skipped");
  private static final Facet UNREAD_AGAINST = Facet.named(PREFIX + "unread_against");

  // The buckets of these are a number, a space and a text.
  private static final Facet EXAMPLES = Facet.named(PREFIX + "examples");
  private static final Facet NAMES = Facet.named(PREFIX + "names");
  private static final Facet TYPES = Facet.named(PREFIX + "types");
  private static final Facet PAST_DOUBLES = Facet.named(PREFIX + "past_doubles");
  private static final Facet FORMS = Facet.named(PREFIX + "forms");

  /**
   * Originals that can stand in one file.
   *
   * @param firstIndex the first record of this form
   * @param source that record's file
   */
  public record Form(long firstIndex, Original.Frame frame, String source, long records) {}

  private record Bucket(long number, String text, long count) {}

  /** Whether a tally's facet is one of those that hold a reading. */
  public static boolean owns(String key) {
    return key.startsWith(PREFIX);
  }

  public static Reading of(Tally tally) {
    Map<String, Long> ways = new LinkedHashMap<>();
    tally.counts(WAYS).entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(way -> ways.put(way.getKey(), way.getValue()));
    Map<Long, String> examples = new TreeMap<>();
    buckets(tally, EXAMPLES).forEach(example -> examples.put(example.number(), example.text()));
    List<Form> forms = buckets(tally, FORMS).stream().map(Reading::form).toList();
    return new Reading(
        ways, tally.sum(SKIPPED), examples, tally.sum(UNREAD_AGAINST), columns(tally), forms);
  }

  private static List<InputColumn> columns(Tally tally) {
    Map<Long, Set<Type>> types = new HashMap<>();
    for (Bucket type : buckets(tally, TYPES)) {
      Set<Type> own = types.computeIfAbsent(type.number, any -> EnumSet.noneOf(Type.class));
      own.add(Labels.parse(Type.class, type.text));
    }
    List<Long> pastDoubles = buckets(tally, PAST_DOUBLES).stream().map(Bucket::number).toList();
    List<InputColumn> columns = new ArrayList<>();
    for (Bucket name : buckets(tally, NAMES)) {
      Set<Type> own = types.getOrDefault(name.number, Set.of());
      columns.add(
          new InputColumn((int) name.number, name.text, own, pastDoubles.contains(name.number)));
    }
    return List.copyOf(columns);
  }

  private static Form form(Bucket bucket) {
    String[] words = bucket.text().split(" ", 2);
    return new Form(
        bucket.number(), Labels.parse(Original.Frame.class, words[0]), words[1], bucket.count());
  }

  private static List<Bucket> buckets(Tally tally, Facet facet) {
    List<Bucket> buckets = new ArrayList<>();
    for (Map.Entry<String, Long> bucket : tally.counts(facet).entrySet()) {
      String[] words = bucket.getKey().split(" ", 2);
      buckets.add(new Bucket(Long.parseLong(words[0]), words[1], bucket.getValue()));
    }
    buckets.sort(Comparator.comparingLong(Bucket::number));
    return buckets;
  }

  public Tally toTally() {
    Tally tally = new Tally();
    addTo(tally);
    return tally;
  }

  public void addTo(Tally tally) {
    ways.forEach((way, files) -> tally.add(WAYS, way, files));
    tally.add(SKIPPED, "lines", skippedLines);
    tally.add(UNREAD_AGAINST, Facet.RECORDS, unreadAgainst);
    skippedExamples.forEach((number, text) -> tally.add(EXAMPLES, number + " " + text, 1));
    for (InputColumn column : columns) {
      tally.add(NAMES, column.position() + " " + column.name(), 1);
      if (column.isPastDoubles()) {
        tally.add(PAST_DOUBLES, column.position() + " whole", 1);
      }
      column
          .types()
          .forEach(type -> tally.add(TYPES, column.position() + " " + Labels.of(type), 1));
    }
    for (Form form : forms) {
      String label = form.firstIndex() + " " + Labels.of(form.frame()) + " " + form.source();
      tally.add(FORMS, label, form.records());
    }
  }

  /** Gives a block its part, which {@link #countIn} adds to the block's tally. */
  public void putIn(Block block) {
    Tally part = toTally();
    if (!part.keys().isEmpty()) {
      block.get(Fields.READING).setPacked(0, part::pack);
    }
  }

  public static void countIn(Block block, Tally tally) {
    Texts parts = block.get(Fields.READING);
    if (!parts.isEmpty(0)) {
      tally.add(Tally.unpack(parts.unpacker(0)));
    }
  }
}
