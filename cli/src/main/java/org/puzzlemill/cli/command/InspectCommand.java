package org.puzzlemill.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.read.roles.FileReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Note;
import org.puzzlemill.solver.corpus.RecordSink;
import org.puzzlemill.solver.grading.Grading;
import org.puzzlemill.solver.notation.Text;

/** Says how each file is read, without solving anything. */
final class InspectCommand implements RecordSink {
  private static final int SHOWN = 3;

  private final Output output;

  // Of the file that is being read.
  private String source = "";
  private final Map<String, Long> kinds = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> skippedExamples = new ArrayList<>();
  private long skipped;
  private long solutions;
  private @Nullable Entry first;

  private InspectCommand(Output output) {
    this.output = output;
  }

  static Command declare() {
    return new Command(
        "inspect",
        "Say how each file is read: its layout, its kind, the roles of its fields, and its first puzzle.",
        "inspect train.jsonl",
        Command.Operands.OPTIONAL_INPUTS,
        Command.join(List.of(Output.FILE), ReadOptions.OF_PUZZLES, List.of(Grading.OPTION)),
        List.of(),
        InspectCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Inputs inputs = call.inputsToSolve();
    try (Output output = Output.openForText(call.options(), inputs, call.terminal())) {
      InspectCommand inspection = new InspectCommand(output);
      new CorpusReader(ReadOptions.of(call.options()))
          .read(inputs, inspection, (name, report) -> inspection.describe(report));
      inspection.describeUnread();
      output.commit();
      return 0;
    }
  }

  @Override
  public void add(Entry entry) {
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
    add(
        "records",
        kinds.entrySet().stream()
            .map(kind -> String.format(Locale.ROOT, "%,d %s", kind.getValue(), kind.getKey()))
            .toList(),
        text);
    add(
        "solutions",
        solutions == 0 ? List.of() : List.of(String.format(Locale.ROOT, "%,d stored", solutions)),
        text);
    add(
        "fields",
        report.roles().stream().map(field -> field.field() + ": " + field.role()).toList(),
        text);
    add("invalid", problems, text);
    add(
        "skipped",
        skipped == 0
            ? List.of()
            : Stream.concat(
                    Stream.of(skipped + (skipped == 1 ? " line" : " lines")),
                    skippedExamples.stream())
                .toList(),
        text);
    Entry entry = first;
    if (entry != null) {
      String label = entry.label().isEmpty() ? "" : ", " + Text.quote(entry.label());
      Stream<String> board = Objects.requireNonNull(entry.puzzle()).draw(null).lines().limit(220);
      add("first", Stream.concat(Stream.of("line " + entry.line() + label), board).toList(), text);
    }
    output.write(text.append('\n').toString().getBytes(UTF_8));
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

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
