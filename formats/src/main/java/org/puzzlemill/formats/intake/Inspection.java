package org.puzzlemill.formats.intake;

import static org.puzzlemill.formats.write.Prose.printable;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.roles.FileReport;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Says how each file is read, without solving anything. */
public final class Inspection implements RecordSink {
  private static final int SHOWN = 3;

  private final Consumer<String> out;
  private long allowed;

  // Of the file that is being read.
  private String source = "";
  private final Map<String, Long> kinds = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> skippedExamples = new ArrayList<>();
  private long skipped;
  private long solutions;
  private @Nullable Entry first;

  private Inspection(Consumer<String> out, long allowed) {
    this.out = out;
    this.allowed = allowed;
  }

  /**
   * Hands over a paragraph for each file. Returns false if it has stopped after so many records.
   */
  public static boolean describe(
      Corpus corpus, CorpusReader reader, long mostRecords, Consumer<String> out)
      throws IOException {
    Inspection inspection = new Inspection(out, mostRecords);
    try {
      reader.read(corpus, inspection, (name, report) -> inspection.describe(report));
    } catch (CorpusReader.EnoughException e) {
      return false;
    }
    inspection.describeUnread();
    return true;
  }

  @Override
  public void add(Entry entry) {
    if (allowed-- <= 0) {
      throw new CorpusReader.EnoughException();
    }
    if (!entry.source().equals(source)) {
      describeUnread();
      source = entry.source();
    }
    Puzzle puzzle = entry.puzzle();
    kinds.merge(puzzle == null ? "invalid" : Labels.of(puzzle.kind()), 1L, Long::sum);
    solutions += entry.stored() == null ? 0 : 1;
    first = first == null && puzzle != null ? entry : first;
    if (entry.content() instanceof Entry.Unreadable bad && problems.size() < SHOWN) {
      problems.add("line " + entry.line() + ": " + bad.cause());
    }
  }

  @Override
  public void note(Note note) {
    if (note instanceof Note.Skipped lines) {
      skipped += lines.lines();
      if (!lines.example().isEmpty()) {
        skippedExamples.add(lines.example());
      }
    }
  }

  /** A file without records has one that stands for it, and no report. */
  private void describeUnread() {
    if (!kinds.isEmpty()) {
      describe(new FileReport("not read", List.of()));
    }
  }

  private void describe(FileReport report) {
    StringBuilder text = new StringBuilder(printable(source)).append('\n');
    add("layout", List.of(report.layout()), text);
    List<String> records = new ArrayList<>();
    kinds.forEach((kind, count) -> records.add(Figures.count(count) + " " + kind));
    add("records", records, text);
    if (solutions > 0) {
      add("solutions", List.of(Figures.count(solutions) + " stored"), text);
    }
    add(
        "fields",
        report.roles().stream().map(field -> field.field() + ": " + field.role()).toList(),
        text);
    add("invalid", problems, text);
    if (skipped > 0) {
      skippedExamples.add(0, skipped + (skipped == 1 ? " line" : " lines"));
      add("skipped", skippedExamples, text);
    }
    Entry entry = first;
    if (entry != null) {
      String label = entry.label().isEmpty() ? "" : ", " + Text.quote(entry.label());
      Stream<String> board = Objects.requireNonNull(entry.puzzle()).draw(null).lines().limit(220);
      add("first", Stream.concat(Stream.of("line " + entry.line() + label), board).toList(), text);
    }
    out.accept(text.append('\n').toString());
    kinds.clear();
    problems.clear();
    skippedExamples.clear();
    skipped = 0;
    solutions = 0;
    first = null;
  }

  private static void add(String heading, List<String> lines, StringBuilder text) {
    for (int i = 0; i < lines.size(); i++) {
      text.append(String.format("  %-11s", i == 0 ? heading : ""))
          .append(printable(lines.get(i)))
          .append('\n');
    }
  }
}
