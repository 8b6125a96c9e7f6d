package org.puzzlemill.solver.puzzles.board;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Finds a genre's {@link Statement}s in a record: on lines of its text, in its fields, and in its
 * prose.
 */
final class Statements {
  private static final Pattern LINE =
      Pattern.compile(
          "(?m)^[-*#\\h]*+([\\p{L}][\\p{L}\\h_+()-]{0,60}+)[*]*+\\h*+[:=][*]*+(?:\\h*+\\R(?=\\h*+\\[[^\\[]))?+([^\\r\\n]++)$");

  /** Within a sentence, such as "the row sums are [3, 1]". */
  private static final Pattern INLINE =
      Pattern.compile(
          "(?<!\\p{L})(\\p{L}++(?:[ _]\\p{L}++)??)(?: are| is|\\h*+[:=])\\h*+(\\[[^\\[\\]\\n]*+])");

  private static final Pattern VALUES =
      Pattern.compile("(?:[\\d\\W_]|\\b(?:[a-zA-Z]|None|null)\\b)++");

  /** janko.at has all margins of the columns under one key, and those of the rows under another. */
  private static final List<String> JANKO = List.of("clabel", "rlabel");

  final List<Statement> all;
  private final Map<Statement, List<String>> found = new HashMap<>();

  Statements(BoardGenre<?, ?> genre) {
    all = genre.layers().stream().flatMap(layer -> layer.statements().stream()).toList();
  }

  /** Those of the fields that it reads. */
  Set<String> names() {
    return Source.union(
        all.stream().flatMap(each -> each.names().stream()).toList(),
        margins().isEmpty() ? List.of() : JANKO);
  }

  /** In the order of puzzlekit's lines: top, bottom, left, right. */
  List<Statement> margins() {
    return Direction.ALL.stream()
        .flatMap(side -> all.stream().filter(each -> each.side().equals(Optional.of(side))))
        .toList();
  }

  private Optional<Statement> madeBy(MatchResult line) {
    String name = Text.plain(line.group(1).replaceAll("\\(.*", ""));
    return all.stream()
        .filter(each -> each.names().contains(name) && VALUES.matcher(line.group(2)).matches())
        .findFirst();
  }

  boolean isOne(String line) {
    Matcher matcher = LINE.matcher(line);
    return !all.isEmpty() && matcher.matches() && madeBy(matcher).isPresent();
  }

  /** Those that a text makes, each as a line. */
  List<String> linesIn(String text) {
    return Stream.of(LINE, INLINE)
        .flatMap(form -> form.matcher(text).results())
        .filter(said -> madeBy(said).isPresent())
        .map(said -> said.group(1) + ": " + said.group(2))
        .distinct()
        .toList();
  }

  /** Notes those that a text makes, and returns the text without them. */
  String takeFrom(String text) {
    return take(INLINE, take(LINE, text));
  }

  private String take(Pattern form, String text) {
    return form.matcher(text)
        .replaceAll(
            said -> {
              Optional<Statement> made = madeBy(said);
              made.ifPresent(statement -> put(statement, Statement.valuesIn(said.group(2))));
              return made.isPresent() ? "" : "$0";
            });
  }

  /** A line for the first margin that some fields state. */
  Optional<String> marginIn(Map<String, String> fields) {
    return margins().stream()
        .flatMap(margin -> margin.names().stream())
        .filter(name -> Statement.valuesIn(fields.getOrDefault(name, "")).size() > 1)
        .min(Comparator.naturalOrder())
        .map(
            name ->
                name + ": " + String.join(" ", Statement.valuesIn(fields.getOrDefault(name, ""))));
  }

  /** A field called rows or columns may be the size, and is a margin only if it is a list. */
  void takeFrom(Source source) {
    for (Statement statement : all) {
      statement.names().stream()
          .flatMap(name -> source.field(List.of(name)).stream())
          .map(Statement::valuesIn)
          .filter(values -> values.size() > 1 || statement.side().isEmpty())
          .forEach(values -> put(statement, values));
      String prose = source.field(List.of(Source.PROSE)).orElse("");
      statement
          .inProse()
          .ifPresent(
              pattern ->
                  pattern
                      .matcher(prose)
                      .results()
                      .forEach(said -> put(statement, List.of(said.group(1)))));
    }
    takeFrom(source.field(List.of(Source.PROSE)).orElse(""));
    for (String key : JANKO) {
      List<Statement> some =
          margins().stream()
              .filter(each -> (each.side().orElseThrow().dx == 0) == key.equals("clabel"))
              .toList();
      List<List<String>> rows =
          source.field(List.of(key)).orElse("").lines().map(Statement::valuesIn).toList();
      for (int at = 0; at < some.size() && !rows.isEmpty(); at++) {
        int track = at;
        put(
            some.get(at),
            rows.size() == some.size()
                ? rows.get(at)
                : rows.stream().flatMap(row -> row.stream().skip(track).limit(1)).toList());
      }
    }
  }

  void put(Statement statement, List<String> values) {
    List<String> earlier = found.put(statement, values);
    if (earlier != null && !earlier.equals(values)) {
      throw BadInputException.ambiguous(
          "the record states its " + statement.words() + " twice, in different ways");
    }
  }

  /** None if it has not been found. */
  List<String> get(Statement statement) {
    return found.getOrDefault(statement, List.of());
  }

  /** The board's size, as far as the margins tell it; 0 for a side that they do not tell. */
  Lattice size() {
    int[] lengths = new int[2];
    margins()
        .forEach(
            each -> {
              int axis = Math.abs(each.side().orElseThrow().dx);
              lengths[axis] = Math.max(lengths[axis], get(each).size());
            });
    return new Lattice(lengths[0], lengths[1]);
  }
}
