package org.puzzlemill.formats.write;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.explain.Explanation;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** Rows in words, for a person at a terminal. */
public final class Prose {
  /**
   * Control characters, and those that end a line or change the direction of the text after them.
   */
  private static final String ACTIVE = "\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069";

  private static final Pattern IN_A_LINE = Pattern.compile("[" + ACTIVE + "]");
  private static final Pattern IN_LINES = Pattern.compile("[" + ACTIVE + "&&[^\\n\\t]]");

  private Prose() {}

  /** A row's place and verdict in one line, with nothing in it that a terminal would act on. */
  public static String describe(Row row) {

    // The explanation knows whether the fault is the stored solution's or the puzzle's.
    boolean isWrong =
        row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG)
            && row.value(Explain.EXPLANATION) == null;
    String remarks =
        Stream.of(
                text(row, Explain.EXPLANATION),
                row.word(Fields.MESSAGE),
                Explain.fixed(row)
                    .map(fixed -> "to fix it, " + Explanation.edits(row, fixed))
                    .orElse(""),
                between("the same puzzle as record ", text(row, Repeats.DUPLICATE_OF), ""),
                between("also in ", text(row, Repeats.FOUND_IN), ""),
                row.word(Rate.TECHNIQUE).isEmpty()
                    ? between("difficulty ", text(row, Rate.DIFFICULTY), "")
                    : "needs "
                        + text(row, Rate.TECHNIQUE)
                        + " ("
                        + text(row, Rate.DIFFICULTY)
                        + ")",
                between("the answer is ", text(row, Grading.GRADE), ""))
            .filter(remark -> !remark.isEmpty())
            .collect(Collectors.joining("; "));
    return printable(
        name(row)
            + ": "
            + row.word(Fields.VERDICT)
            + between(" under the ", row.isOf(Kind.VARIANT) ? "" : row.word(Fields.RULES), " rule")
            + (isWrong ? ", but its stored solution is wrong" : "")
            + between(": ", remarks, ""));
  }

  private static String text(Row row, Field<?> field) {
    return Objects.toString(row.value(field), "");
  }

  /** A row's place, and the start of its label. */
  public static String name(Row row) {
    String label = row.block().get(Fields.LABEL).get(row.at());
    return place(row)
        + printable(between(" (", label.substring(0, Math.min(60, label.length())), ")"));
  }

  static String place(Row row) {
    String source = row.word(Fields.SOURCE);
    return printable(
        source.isEmpty()
            ? "record " + row.index()
            : source + ":" + requireNonNullElse(row.number(Fields.LINE), 0));
  }

  private static String between(String before, String text, String after) {
    return text.isEmpty() ? "" : before + text + after;
  }

  /** A puzzle without a solution is drawn for any subject. */
  static String draw(Row row, Subject subject) {
    StringBuilder text = new StringBuilder("# ").append(describe(row)).append('\n');
    Puzzle puzzle = row.puzzle();
    if (puzzle != null) {
      List<Solution> solutions = subject.hasSolution() ? row.solutions() : List.of();
      List<String> symbols = row.symbols().stream().map(Prose::printable).toList();
      Optional<Picture> picture = Genres.pictureOf(puzzle).map(plain -> plain.inSymbols(symbols));
      if (subject.hasPuzzle() || solutions.isEmpty()) {
        text.append(picture.map(own -> own.text(List.of(), 0)).orElseGet(() -> puzzle.draw(null)));
      }
      for (int i = 0; i < solutions.size(); i++) {
        text.append(i > 0 ? "# another solution\n" : subject.hasPuzzle() ? "# solution\n" : "")
            .append(
                picture.isPresent()
                    ? picture.get().text(solutions, i)
                    : puzzle.draw(solutions.get(i)));
      }
      Explain.fixed(row)
          .flatMap(Genres::pictureOf)
          .ifPresent(
              fixed ->
                  text.append("# fixed\n").append(fixed.inSymbols(symbols).text(List.of(), 0)));
    }
    return printableLines(text.toString());
  }

  /** One line, with a space for each character that a terminal would act on. */
  public static String printable(String text) {
    return IN_A_LINE.matcher(text).replaceAll(" ");
  }

  /** The same, but line feeds and tabs stay. */
  public static String printableLines(String text) {
    return IN_LINES.matcher(text).replaceAll(" ");
  }
}
