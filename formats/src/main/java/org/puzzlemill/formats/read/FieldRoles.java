package org.puzzlemill.formats.read;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.SpreadsheetText;
import org.puzzlemill.formats.read.PuzzleText.Look;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Which column of a table, or field of a JSON object, holds what. Content decides first, names
 * settle the rest, and {@code --column} has the last word.
 *
 * @param solution -1 if there is none
 * @param labels the id's position, or else those of all remaining fields
 */
record FieldRoles(int puzzle, int solution, List<Integer> labels) {
  private static final List<String> PUZZLE_NAMES =
      List.of(
          "puzzle",
          "quiz",
          "quizze",
          "question",
          "problem",
          "sudoku",
          "clue",
          "given",
          "input",
          "grid",
          "board",
          "initial",
          "mission",
          "url",
          "data");
  private static final List<String> SOLUTION_NAMES =
      List.of("solution", "answer", "solved", "output", "target");
  private static final List<String> ID_NAMES = List.of("label", "id", "puzzleid", "name", "title");

  static boolean isPuzzleName(String name) {
    return PUZZLE_NAMES.contains(plain(name));
  }

  static boolean isSolutionName(String name) {
    return SOLUTION_NAMES.contains(plain(name));
  }

  /** Empty if no field can be the puzzle. {@code looks} has the typical look of each field. */
  static Optional<FieldRoles> assign(
      List<String> names, List<Look> looks, @Nullable String chosen) {
    List<String> plain = names.stream().map(FieldRoles::plain).toList();
    int puzzle = chosen == null ? findPuzzle(names, plain, looks) : findChosen(names, chosen);
    if (puzzle < 0) {
      return Optional.empty();
    }
    List<Integer> others =
        IntStream.range(0, names.size()).filter(i -> i != puzzle).boxed().toList();
    int solution =
        byName(SOLUTION_NAMES, plain, others)
            .or(
                () ->
                    others.stream()
                        .filter(i -> looks.get(i) == Look.FULL_GRID && !plain.get(i).endsWith("id"))
                        .findFirst())
            .orElse(-1);
    List<Integer> rest = others.stream().filter(i -> i != solution).toList();
    return Optional.of(
        new FieldRoles(puzzle, solution, byName(ID_NAMES, plain, rest).map(List::of).orElse(rest)));
  }

  private static int findChosen(List<String> names, String chosen) {
    int named =
        IntStream.range(0, names.size())
            .filter(i -> names.get(i).equalsIgnoreCase(chosen.strip()))
            .findFirst()
            .orElse(-1);
    int numbered = chosen.matches("\\d{1,6}") ? Integer.parseInt(chosen) - 1 : -1;
    return named >= 0 || numbered >= names.size() ? named : numbered;
  }

  private static int findPuzzle(List<String> names, List<String> plain, List<Look> looks) {
    List<Integer> eligible =
        IntStream.range(0, names.size())
            .filter(i -> !SOLUTION_NAMES.contains(plain.get(i)))
            .boxed()
            .toList();
    List<Integer> open = eligible.stream().filter(i -> looks.get(i) == Look.PUZZLE).toList();
    List<Integer> grids = eligible.stream().filter(i -> looks.get(i) != Look.OTHER).toList();
    Optional<Integer> named =
        byName(PUZZLE_NAMES, plain, open).or(() -> byName(PUZZLE_NAMES, plain, grids));
    if (named.isEmpty() && open.size() > 1) {
      throw new BadInputException(
          "both "
              + Records.quote(names.get(open.get(0)))
              + " and "
              + Records.quote(names.get(open.get(1)))
              + " look like puzzles; choose with --column");
    }
    return named
        .or(() -> open.stream().findFirst())
        .or(() -> byName(PUZZLE_NAMES.subList(0, 3), plain, eligible))
        .or(() -> grids.stream().findFirst())
        .orElse(-1);
  }

  private static Optional<Integer> byName(
      List<String> wanted, List<String> plain, List<Integer> among) {
    return among.stream()
        .filter(i -> wanted.contains(plain.get(i)))
        .min(Comparator.comparingInt(i -> wanted.indexOf(plain.get(i))));
  }

  /** A name without its case, punctuation and plural. */
  private static String plain(String name) {
    StringBuilder letters = new StringBuilder();
    name.chars()
        .filter(Character::isLetterOrDigit)
        .forEach(c -> letters.append((char) Character.toLowerCase(c)));
    return letters.toString().endsWith("s")
        ? letters.substring(0, letters.length() - 1)
        : letters.toString();
  }

  String puzzleOf(List<String> fields) {
    return field(fields, puzzle);
  }

  String solutionOf(List<String> fields) {
    return field(fields, solution);
  }

  String labelOf(List<String> fields) {
    StringJoiner label = new StringJoiner(" ");
    for (int position : labels) {
      if (!field(fields, position).isEmpty()) {
        label.add(field(fields, position));
      }
    }
    return SpreadsheetText.unguard(label.toString());
  }

  private static String field(List<String> fields, int position) {
    return position >= 0 && position < fields.size() ? fields.get(position) : "";
  }
}
