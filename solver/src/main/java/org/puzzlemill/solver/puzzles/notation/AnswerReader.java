package org.puzzlemill.solver.puzzles.notation;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;

/**
 * Reads a stored solution or an answer to one puzzle, alone or among words. A text ends with its
 * result, so the last grid counts, right or wrong.
 *
 * @param isThePuzzle tells the puzzle said over again, which is no answer
 */
public record AnswerReader(Parse parse, Predicate<String> isThePuzzle) {
  private static final Pattern THOUGHTS = Pattern.compile("(?i)<(/?)think(?:ing)?>");
  private static final Pattern OPENING =
      Pattern.compile("(?i)<(?:final[ _-]?)?(?:answer|solution)>(?!\\s*+</)");
  private static final Pattern PROSE =
      Pattern.compile("\\b[a-z]{2,}+:|\\b[A-Z]?[a-z]{3,}+ [a-z]{3}");
  private static final Pattern FENCE = Pattern.compile("```(?:[a-z]*+\\R)?([^`]++)```");

  /** What data tools write for a value that is not there. */
  private static final Set<String> NOTHING =
      Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "[]");

  /** As many digits as a row has, with no word between them. */
  private static final Pattern CELLS = Pattern.compile("\\d(?:[\\s,|\\[\\]]{0,4}+\\d){8}");

  public static boolean isMissing(String text) {
    return text.length() <= 4 && NOTHING.contains(text.toLowerCase(Locale.ROOT));
  }

  /** What a text says last, in its last tag and outside its thoughts. */
  public Answer read(String whole) {
    String text =
        withoutThoughts(whole.substring(Math.max(0, whole.length() - GridFinder.LONGEST / 2)));
    String said =
        Text.trim(
            last(OPENING.matcher(text).results())
                .map(tag -> text.substring(tag.end()).split("</", 2)[0])
                .orElse(text));
    if (isMissing(said)) {
      return Answer.MISSING;
    }
    Answer plain = asSolution(said);
    if (plain.solution() == null && Text.isRoundedNumber(said)) {
      return Answer.malformed(
          "a spreadsheet has turned it into the number " + said + "; import the column as text");
    }
    if (plain.solution() != null && !PROSE.matcher(said).find()) {
      return plain;
    }
    List<String> grids = gridsIn(said);
    Answer grid =
        last(grids.stream().filter(isThePuzzle.negate()))
            .map(this::asSolution)
            .orElse(Answer.MISSING);
    if (grid.solution() != null || (grids.isEmpty() && plain.solution() != null)) {
      return grids.isEmpty() ? plain : grid;
    }
    return asCoordinates(said)
        .orElse(
            !grids.isEmpty()
                ? grid
                : !Text.hasWords(said) || CELLS.matcher(said).find() ? plain : Answer.MISSING);
  }

  private static String withoutThoughts(String text) {
    return last(THOUGHTS.matcher(text).results())
        .map(
            tag ->
                tag.group(1).isEmpty() ? text.substring(0, tag.start()) : text.substring(tag.end()))
        .orElse(text);
  }

  /** Those that are large enough to be meant as an answer. */
  private List<String> gridsIn(String text) {
    if (parse.form().board().points() == 0) {
      return FENCE.matcher(text).results().map(fence -> Text.trim(fence.group(1))).toList();
    }
    return GridFinder.in(text).stream().filter(this::isLarge).map(GridFinder.Found::text).toList();
  }

  private boolean isLarge(GridFinder.Found grid) {
    int cells = parse.form().board().points();
    if (grid.rows().size() > 1) {
      return 3 * grid.size() >= cells;
    }
    long quarters = grid.size() < 32 ? 3 : 2;
    return grid.size() > 2
        && 4 * grid.size() >= quarters * Math.min(cells, parse.puzzle().answerSize());
  }

  /** A line of single marks may be the cells of any genre, run together. */
  private Answer asSolution(String text) {
    Answer answer = asItStands(text);
    Answer joined =
        answer.solution() == null && text.matches("\\S(?:[ ,]++\\S)++")
            ? asItStands(text.replaceAll("[ ,]", ""))
            : answer;
    return joined.solution() == null ? answer : joined;
  }

  private Answer asItStands(String text) {
    try {
      Solution solution = parse.solutions().apply(text);
      int wanted = parse.puzzle().answerSize();
      return solution.size() == wanted
          ? Answer.of(solution)
          : Answer.malformed(
              "it has " + solution.size() + " values, where the puzzle has " + wanted);
    } catch (BadInputException e) {
      return Answer.malformed(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Where the numbers do not show whether they count from 0 or 1, the reading that solves the
   * puzzle holds.
   */
  private Optional<Answer> asCoordinates(String text) {
    int[] numbers = Places.lastListIn(text);
    return Stream.of(1, 0)
        .flatMap(base -> parse.form().spell(numbers, base).stream())
        .map(this::asItStands)
        .filter(answer -> answer.solution() != null)
        .max(
            Comparator.comparing(
                answer -> parse.puzzle().isSolvedBy(requireNonNull(answer.solution()))));
  }

  private static <T> Optional<T> last(Stream<T> all) {
    return all.reduce((earlier, later) -> later);
  }
}
