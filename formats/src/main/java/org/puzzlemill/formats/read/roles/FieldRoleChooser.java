package org.puzzlemill.formats.read.roles;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * The choice of roles for the fields of one shape of record. Content decides first, names settle
 * the rest, and the user has the last word.
 */
final class FieldRoleChooser {
  private final List<String> paths;
  private final List<Planner.Seen> fields;
  private final List<Likeness> evidence;
  private final Set<String> solutions;
  private final Choices choices;

  /** The field that the user wants graded, if these records have it. */
  private final int answer;

  FieldRoleChooser(
      List<String> paths, List<Planner.Seen> fields, Set<String> solutions, Choices choices) {
    this.solutions = solutions;
    this.paths = paths;
    this.fields = fields;
    this.choices = choices;
    evidence = fields.stream().map(field -> Likeness.typical(field.evidence)).toList();
    answer = Optional.ofNullable(choices.answerColumn()).flatMap(this::find).orElse(-1);
  }

  FieldPlan plan() {
    int puzzle = -1;
    int solution = -1;
    String problem = "";
    try {
      String column = choices.column();
      String solutionColumn = choices.solutionColumn();
      solution = solutionColumn == null ? -1 : chosen(solutionColumn, "--solution-column");
      puzzle =
          column == null || (choices.isForOthers() && named(column).isEmpty())
              ? findPuzzle(solution)
              : chosen(column, "--column");
      solution = solution >= 0 || puzzle < 0 ? solution : findSolution(puzzle);
    } catch (BadInputException e) {
      problem = String.valueOf(e.getMessage());
    }
    if (solution >= 0 && !paths.get(solution).isEmpty()) {
      solutions.add(paths.get(solution));
    }
    return plan(puzzle, solution, problem);
  }

  private FieldPlan plan(int puzzle, int solution, String problem) {
    List<Integer> rest = where(i -> i != puzzle && i != solution && i != answer);
    List<Integer> watched = choices.knowsBetter() ? List.of() : rest;
    Map<Integer, String> rules = new TreeMap<>();
    for (int field : rest) {
      Names.rule(paths.get(field))
          .filter(rule -> watched.contains(field) || !Names.binds(rule) || choices.needs(rule))
          .ifPresent(rule -> rules.put(field, rule));
    }
    return new FieldPlan(
        paths,
        puzzle,
        solution,
        answer,
        choices.answerColumn() == null ? among(rest, this::holdsAnswers) : List.of(),
        (puzzle < 0 ? byName(Names.ID, rest) : label(puzzle, rest)).stream().toList(),
        withPath(watched, Names::mayBeKind),
        rules,
        withPath(rest, path -> !Names.isOwnColumn(path, paths) && !Names.isHarmless(path, true)),
        among(watched, i -> fields.get(i).hasWords && Names.isProse(paths.get(i))),
        problem);
  }

  private boolean holdsAnswers(int field) {
    String path = paths.get(field);
    return Names.isPrediction(path)
        ? !fields.get(field).evidence.isEmpty()
            && (fields.get(field).hasWords || evidence.get(field) != Likeness.NONE)
        : Names.isAnswer(path) && fields.get(field).evidence.contains(Likeness.FULL);
  }

  private int chosen(String name, String option) {
    return find(name).orElseThrow(() -> lacking(option, name, paths));
  }

  static BadInputException lacking(String option, String name, List<String> paths) {
    String names = paths.stream().limit(12).map(Text::quote).collect(Collectors.joining(", "));
    String why =
        paths.isEmpty() ? "needs records with named fields" : "is not one of the fields " + names;
    return new BadInputException(option + " " + Text.quote(name) + " " + why);
  }

  /** By its name, or else its number. */
  private Optional<Integer> find(String name) {
    int number = name.strip().matches("\\d{1,6}") ? Integer.parseInt(name.strip()) : 0;
    return named(name)
        .or(() -> Optional.of(number - 1).filter(field -> field >= 0 && field < paths.size()));
  }

  private Optional<Integer> named(String name) {
    String wanted = name.strip();
    List<Integer> alike =
        where(i -> endsWith(paths.get(i), wanted) || endsWith(wanted, paths.get(i)));
    return first(where(i -> paths.get(i).equalsIgnoreCase(wanted)))
        .or(() -> first(alike).filter(any -> alike.size() == 1));
  }

  /** A path may be given without its start, or with that of the collection around the record. */
  private static boolean endsWith(String path, String end) {
    return path.toLowerCase(Locale.ROOT).endsWith("." + end.toLowerCase(Locale.ROOT));
  }

  /** A full grid is the puzzle only if nothing else might be. */
  private int findPuzzle(int solution) {
    List<Integer> eligible =
        where(
            i ->
                i != solution
                    && i != answer
                    && !Names.isAnswer(paths.get(i))
                    && !solutions.contains(paths.get(i))
                    && !(fields.get(i).hasKind && evidence.get(i) == Likeness.NONE));
    List<Integer> open = among(eligible, i -> evidence.get(i).mayBeOpen());
    List<Integer> full = with(Likeness.FULL, eligible);
    Optional<Integer> named = byName(Names.PUZZLE, open);
    // Where prose holds the puzzle that a field has by itself, that field is the safer one.
    Optional<Integer> bare =
        named
            .filter(i -> fields.get(i).hasWords)
            .flatMap(
                i -> first(among(open, other -> !fields.get(other).hasWords && areSame(i, other))));
    return bare.or(() -> named)
        .or(() -> only(with(Likeness.OPEN, open)))
        .or(() -> only(open))
        .or(() -> first(with(Likeness.VAGUE, eligible)))
        .or(() -> byName(Names.SURE_PUZZLE, among(eligible, i -> fields.get(i).evidence.isEmpty())))
        .or(() -> byName(Names.PUZZLE, full))
        .or(() -> byName(Names.PUZZLE, with(Likeness.MAP, eligible)))
        .or(() -> byName(Names.SURE_PUZZLE, eligible))
        .or(() -> first(with(Likeness.MAP, eligible)))
        .or(() -> first(full))
        .orElse(-1);
  }

  /** The one of several fields that all hold the same, or that alone has a fitting name. */
  private Optional<Integer> only(List<Integer> candidates) {
    List<Integer> sure = withPath(candidates, path -> !Names.isTry(path));
    List<Integer> named =
        withPath(sure, path -> Names.hasPuzzleWord(path.substring(path.lastIndexOf('.') + 1)));
    List<Integer> best = named.size() == 1 ? named : sure.isEmpty() ? candidates : sure;
    for (int other : best) {
      if (other != best.get(0) && !areSame(best.get(0), other)) {
        throw BadInputException.ambiguous(
            "both %s and %s look like puzzles; choose with --column"
                .formatted(Text.quote(paths.get(best.get(0))), Text.quote(paths.get(other))));
      }
    }
    return first(best);
  }

  private boolean areSame(int first, int second) {
    return !fields.get(first).puzzles.isEmpty()
        && fields.get(first).puzzles.equals(fields.get(second).puzzles);
  }

  /** As a column "solutions" of small numbers does. */
  private boolean countsSolutions(int field) {
    return fields.get(field).hasOnlyCounts
        && paths.get(field).toLowerCase(Locale.ROOT).endsWith("s");
  }

  private int findSolution(int puzzle) {
    List<Integer> others = where(i -> i != puzzle && i != answer);
    List<Integer> answers = withPath(others, Names::isAnswer);
    List<Integer> grids =
        among(
            answers, i -> fields.get(i).evidence.stream().anyMatch(seen -> seen != Likeness.NONE));
    return byName(Names.SOLUTION, grids)
        .or(() -> first(with(Likeness.FULL, answers)))
        .or(() -> byName(Names.SURE_SOLUTION, among(others, i -> !countsSolutions(i))))
        .or(() -> first(withPath(with(Likeness.FULL, others), FieldRoleChooser::mayBeSolution)))
        .orElse(-1);
  }

  /** A full grid is the solution unless its name makes it an id, a rule or somebody's try. */
  private static boolean mayBeSolution(String path) {
    boolean isId = Names.last(path).endsWith("id") && !Names.last(path).endsWith("grid");
    return !isId && Names.rule(path).isEmpty() && !Names.isTry(path);
  }

  /** The field that names the record: an id, or else a table's first column if that has no name. */
  private Optional<Integer> label(int puzzle, List<Integer> rest) {
    String parent = Names.parent(paths.get(puzzle));
    boolean hasIndex = paths.get(0).matches("#?|Unnamed: 0");
    return byName(Names.ID, withPath(rest, path -> Names.parent(path).equals(parent)))
        .or(() -> byName(Names.ID, withPath(rest, path -> Names.parent(path).isEmpty())))
        .or(() -> first(among(rest, i -> Names.namesRecord(paths.get(i)) || (i == 0 && hasIndex))));
  }

  /** The best name, and of two such the one that is less deeply nested. */
  private Optional<Integer> byName(List<String> wanted, List<Integer> candidates) {
    return candidates.stream()
        .filter(i -> wanted.contains(Names.last(paths.get(i))))
        .min(
            Comparator.<Integer>comparingInt(i -> wanted.indexOf(Names.last(paths.get(i))))
                .thenComparingInt(i -> paths.get(i).length()));
  }

  private List<Integer> with(Likeness wanted, List<Integer> candidates) {
    return among(candidates, i -> evidence.get(i) == wanted);
  }

  private List<Integer> withPath(List<Integer> candidates, Predicate<String> test) {
    return among(candidates, i -> test.test(paths.get(i)));
  }

  private static Optional<Integer> first(List<Integer> candidates) {
    return candidates.stream().findFirst();
  }

  private List<Integer> where(Predicate<Integer> test) {
    return IntStream.range(0, paths.size()).boxed().filter(test).toList();
  }

  private static List<Integer> among(List<Integer> candidates, Predicate<Integer> test) {
    return candidates.stream().filter(test).toList();
  }
}
