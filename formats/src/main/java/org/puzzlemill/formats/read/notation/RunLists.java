package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * A Nonogram's clues among words: a line for each row and column, or a list of lists under a
 * heading for each.
 *
 * @param words the rest of the text
 */
public record RunLists(String board, String words) {
  private static final String RUNS = "[\\[(]?+[\\d, ]*+[\\])]?+";
  private static final Pattern NAMED =
      Pattern.compile(
          "(?im)^[-*\\h]*+(r|c)(?:ow|ol|olumn)?\\h*+\\d{1,3}\\h*+[:=]\\h*+(" + RUNS + ")\\h*+$");
  private static final Pattern HEADED =
      Pattern.compile(
          "(?i)\\b(r|c)(?:ow|ol|olumn)s?\\b[^\\n:=\\d]{0,50}+[:=][\\s*]*+(\\[(?:\\s*+\\[[\\d,\\s]*+]\\s*+,?)++\\s*+]|(?:\\d[\\d, ]*+\\R?+)++)");
  private static final Pattern LIST = Pattern.compile("\\[([\\d,\\s]*+)]|(?m)^\\d[\\d, ]*+$");

  public static Optional<RunLists> in(String text) {
    if (text.length() > GridFinder.LONGEST || (text.indexOf(':') < 0 && text.indexOf('=') < 0)) {
      return Optional.empty();
    }
    return find(NAMED, text, Stream::of)
        .or(
            () ->
                find(HEADED, text, lists -> LIST.matcher(lists).results().map(MatchResult::group)));
  }

  private static Optional<RunLists> find(
      Pattern pattern, String text, Function<String, Stream<String>> lines) {
    List<String> rows = new ArrayList<>();
    List<String> columns = new ArrayList<>();
    for (Matcher line = pattern.matcher(text); line.find(); ) {
      List<String> side = line.group(1).equalsIgnoreCase("r") ? rows : columns;
      lines.apply(line.group(2)).forEach(side::add);
    }
    return rows.size() < 2 || columns.size() < 2
        ? Optional.empty()
        : Optional.of(new RunLists(board(rows, columns), pattern.matcher(text).replaceAll("\n")));
  }

  static Value.Members fields(List<String> rows, List<String> columns) {
    return Values.members("kind", "nonogram", "puzzle", board(rows, columns));
  }

  /** The text that a Nonogram's notation reads. */
  static String board(List<String> rows, List<String> columns) {
    return Stream.concat(columns.stream(), rows.stream())
        .map(runs -> runs.replaceAll("[\\[\\](),\\s]++", " ").strip())
        .map(runs -> runs.isEmpty() ? "0" : runs)
        .collect(joining("\n", rows.size() + " " + columns.size() + "\n", ""));
  }
}
