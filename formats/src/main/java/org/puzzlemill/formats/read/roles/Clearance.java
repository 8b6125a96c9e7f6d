package org.puzzlemill.formats.read.roles;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.AnswerReader;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Places;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Variants;
import org.puzzlemill.solver.puzzles.prose.StandardRules;
import org.puzzlemill.solver.puzzles.prose.StandardRules.Scrutiny;
import org.puzzlemill.solver.puzzles.sudoku.Plausibility;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Refuses a record unless all that it says besides its puzzle is harmless. Where the puzzle's
 * format lists all of its rules, words are no ground for refusal, and are only noted.
 */
final class Clearance {
  private static final Pattern NUMBERS =
      Pattern.compile("\\d{1,3}(?:[ ,;|-]++\\d{1,3}){3,}+|(?:[A-Pa-p]\\d{1,2}\\b[ ,;-]*+){2,}+");
  private static final Pattern PLACE_KEY =
      Pattern.compile(
          "(?i).*\\.(row|col|column|r|c|x|y|cell|pos|position)|(.*\\.)?(r\\d+c\\d+|\\W?\\d+, ?\\d+\\W?)");
  private static final Pattern NOTHING =
      Pattern.compile("(?i)false|no|n|none|null|nan|off|[-0.\\s]*+");

  private static final int MOST_CLEARED = 2_000;
  private static final int LONGEST_CLEARED = 8_000;

  private final Parse parse;
  private final Scope scope;
  private final Lattice board;
  private boolean mayHaveMoreRules;

  Clearance(Parse parse, Scope scope) {
    this.parse = parse;
    this.scope = scope;
    board = parse.form().board();
    mayHaveMoreRules = parse.extras() != null && parse.extras().hasProse();
  }

  /** Whether the words so far, or the puzzle's own, may state a rule that it lacks. */
  boolean mayHaveMoreRules() {
    return mayHaveMoreRules;
  }

  /** A quick test, which passes only numbers, dates and hexadecimal ids. */
  static boolean isPlainlyHarmless(String text) {
    boolean hasLetter = false;
    int gaps = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c >= 'a' && c <= 'f') {
        hasLetter = true;
      } else if (c == ' ' || c == '-') {
        gaps++;
      } else if ((c < '0' || c > '9') && ".:/+".indexOf(c) < 0) {
        return false;
      }
    }
    return hasLetter
        ? text.length() <= 64
            && (gaps == 0 ? text.length() >= 6 : text.length() == 36 && text.indexOf('-') == 8)
        : gaps < 3 && (text.length() < 16 || text.indexOf(':') > 0);
  }

  /** A field that the puzzle's notation has not used. */
  void field(String path, Value value) {
    String text = Values.trimmed(value);
    if (text.isEmpty()
        || text.equals(parse.puzzle().ruleName())
        || Names.isHarmless(path, value instanceof Value.Scalar)) {
      return;
    }
    if (value instanceof Value.Scalar ? pointsAtCells(path, text) : pointsAtCells(path, value)) {
      if (!restatesPuzzle(text, value)) {
        throw unused(path, text, "may point at cells, and is not understood");
      }
    } else if (!NOTHING.matcher(text).matches()) {
      if (!text.matches("[\\[\\]{}\\s]*") && namesRule(path, text)) {
        mayHaveMoreRules = parse.listsRules() && Names.isRules(path);
        if (!mayHaveMoreRules) {
          throw unused(path, text, "names a rule that is not supported");
        }
      } else if (!isPlainlyHarmless(text)) {
        words(path, text);
      }
    }
  }

  /**
   * By its own name, as {@code antiknight} does, or by one that it holds where the rules are
   * listed.
   */
  private boolean namesRule(String path, String text) {
    return (Names.isRules(path) && !isSentence(text))
        ? ((Claim.ofKind(text) instanceof Claim.Foreign foreign && !foreign.isAmong(namedRules()))
            || (text.length() > 60 && !Text.hasWords(text))
            || rules().excess(text, Scrutiny.NAMES).isPresent())
        : (Names.rule(path).isPresent() && rules().excess(path, Scrutiny.NAMES).isPresent());
  }

  static boolean isSentence(String text) {
    return !text.matches("(?s)\\[?\\s*\\{.*") && wordGaps(text) >= 3;
  }

  /** Counts spaces, and the characters of East Asian scripts, which use none. */
  private static long wordGaps(String text) {
    return text.chars().filter(c -> c == ' ' || c > '\u2E80').count();
  }

  void label(String text) {
    if (!isPlainlyHarmless(text)) {
      words(text, Scrutiny.DEMANDS, "the label", "");
    }
  }

  private void words(String path, String text) {
    boolean isProse = Names.isRules(path) || wordGaps(text) >= (Names.isTitle(path) ? 7 : 4);
    List<GridFinder.Found> grids = isProse ? gridsIn(text) : List.of();
    grids.forEach(grid -> secondGrid(grid.text()));
    Scrutiny scrutiny = isProse ? Scrutiny.PROSE : Scrutiny.NAMES;
    words(GridFinder.wordsAround(text, grids), scrutiny, "the field " + Text.quote(path), path);
  }

  /** The grids that are large enough to be a board, and not a list of digits in a sentence. */
  private List<GridFinder.Found> gridsIn(String text) {
    return GridFinder.in(text).stream()
        .filter(grid -> 2 * grid.size() >= board.points())
        .filter(grid -> grid.rows().size() > 1 || grid.size() >= Math.max(16, board.points()))
        .toList();
  }

  /** A grid beside the puzzle that has no name. It may be an example, but no map. */
  void secondGrid(String text) {
    List<String> cells = Maps.cellsOf(text);
    if (!scope.probe().expectsBoards()
        && (Maps.areRegions(cells) || Maps.isMap(cells) || text.matches("(?s).*[<>^].*"))) {
      throw BadInputException.unused(
          "a second grid",
          "the second grid %s looks like regions, cages or a mask, but nothing says which; --kind with --column judges the puzzle alone"
              .formatted(Text.quote(text)));
    }
  }

  /** With {@code --kind}, words do not count. {@code field} is empty for words outside any. */
  void words(String text, Scrutiny scrutiny, String where, String field) {
    boolean countsNamesOnly =
        scrutiny == Scrutiny.NAMES || (scrutiny == Scrutiny.DEMANDS && !text.contains(" "));
    if (scope.choices().kind() != null
        || board.points() == 0
        || text.isBlank()
        || (countsNamesOnly && Variants.in(text).isEmpty())) {
      return;
    }
    String key = parse.puzzle().kind() + parse.puzzle().ruleName() + board + scrutiny + text;
    if (!scope.cleared().contains(key)) {
      Optional<StandardRules.Excess> excess = rules().excess(text, scrutiny);
      if (excess.isPresent() && parse.listsRules()) {
        mayHaveMoreRules = true;
        return;
      }
      excess.ifPresent(words -> refuse(words, where, field));
      if (scope.cleared().size() == MOST_CLEARED) {
        scope.cleared().clear();
      }
      if (key.length() <= LONGEST_CLEARED) {
        scope.cleared().add(key);
      }
    }
  }

  private void refuse(StandardRules.Excess excess, String where, String field) {
    String kind = Labels.of(parse.puzzle().kind());
    String words = excess.words().substring(0, Math.min(excess.words().length(), 200));
    String said = where + " says '" + words.replaceAll("\\p{Cc}", " ") + "'";
    String ignore = field.isEmpty() ? "" : ", and --ignore " + field + " passes over the field";
    String ways = "--kind " + kind + " judges by the standard rules" + ignore;
    Optional<Kind> named = excess.name().flatMap(Genres::named).map(Genre::kind);
    Optional<String> rule =
        excess.name().flatMap(NamedRule::called).map(each -> "--rules " + Labels.of(each));
    if (named.isPresent()) {
      String option = rule.orElse("--kind " + Labels.of(named.get()));
      throw BadInputException.ambiguous(
          Labels.of(named.get()),
          "%s, but the puzzle was read as a %s; %s follows those words, %s"
              .formatted(said, kind, option, ways));
    }
    throw BadInputException.unused(
        excess.name().orElse(field.isEmpty() ? "rules in words" : field),
        said
            + ", which may not be a standard rule of "
            + kind
            + "; "
            + rule.map(option -> option + " adds that rule, ").orElse("")
            + ways);
  }

  private Set<NamedRule> namedRules() {
    return NamedRule.in(scope.choices().options());
  }

  private StandardRules rules() {
    Puzzle puzzle = parse.puzzle();
    return new StandardRules(
        puzzle.kind(),
        puzzle.ruleName(),
        board,
        name ->
            Genres.named(name).filter(this::mayBeNamed).isPresent()
                || (VariantBuilder.takes(puzzle.kind())
                    && NamedRule.called(name).filter(namedRules()::contains).isPresent()));
  }

  /** Whether a genre's name asks for no rule that the puzzle lacks. */
  private boolean mayBeNamed(Genre<?> genre) {
    Kind kind = genre.kind();
    return genre.equals(Genres.USUAL)
        || Notations.covers(parse.puzzle(), kind)
        || (parse.puzzle().kind() != Kind.SUDOKU
            && kind != Kind.DIAGONAL
            && !Claim.addsRules(kind));
  }

  private static BadInputException unused(String path, String text, String why) {
    return BadInputException.unused(
        path,
        "the field %s holds %s, which %s; --ignore %s judges the puzzle without it"
            .formatted(Text.quote(path), Text.quote(text), why, path));
  }

  private boolean pointsAtCells(String path, String text) {
    if (Text.hasWords(text)
        && text.contains(" ")
        && !Places.areNamedIn(text.substring(0, Math.min(12, text.length())))) {
      return false;
    }
    List<String> cells =
        text.length() < board.points() || text.length() > 20_000 ? List.of() : Maps.cellsOf(text);
    boolean isGrid =
        cells.size() == board.points()
            && board.points() >= 4
            && (text.contains("\n") || text.matches("[\\d\\W_xX]*") || Maps.areRegions(cells));
    return (isGrid && !Names.ID.contains(Names.last(path)))
        || (PLACE_KEY.matcher(path).matches() && text.length() <= 4)
        || Places.areNamedIn(text)
        || NUMBERS.matcher(text).matches();
  }

  private boolean pointsAtCells(String path, Value value) {
    List<String> leaves = Values.leaves(value).map(Cells::ofField).toList();
    long small =
        leaves.stream()
            .filter(leaf -> leaf.matches("\\d{1,5}") && Integer.parseInt(leaf) <= board.points())
            .count();
    boolean areAmounts =
        10 * small < leaves.size() * 9L
            && leaves.size() > board.width()
            && leaves.size() != board.points()
            && leaves.stream().allMatch(leaf -> leaf.matches("-?[\\d.eE+-]{2,}|\\d"));
    if (Values.isListOf(value, Value.Scalar.class::isInstance)
        && (Names.isTally(path) || areAmounts)) {
      return false;
    }
    return small > 0
        || leaves.size() == board.points()
        || leaves.stream().anyMatch(Clearance::isPlace);
  }

  private static boolean isPlace(String text) {
    return Places.areNamedIn(text)
        || (text.matches("[A-Pa-p]\\d{1,2}|\\d+\\W\\d+(\\W\\d+)*") && !text.matches("\\d+\\.\\d+"));
  }

  /**
   * Whether it is the puzzle again, perhaps under a symmetry; a step towards a solution, the
   * board's size, or the places of its givens or blanks.
   */
  private boolean restatesPuzzle(String text, Value value) {
    Optional<Puzzle> again = scope.notations().as(Genres.of(parse.puzzle().kind())).tryToRead(text);
    if (again.equals(Optional.of(parse.puzzle()))) {
      return true;
    }
    Solution solved = new AnswerReader(parse, any -> false).read(text).solution();
    if (solved != null
        && parse.puzzle().isSolvedBy(solved)
        && !Places.areNamedIn(text)
        && text.length() >= board.points()) {
      return true;
    }
    List<String> numbers = Values.leaves(value).map(Cells::ofField).toList();
    if (numbers.equals(List.of("" + board.height(), "" + board.width()))) {
      return true;
    }
    return (parse.puzzle() instanceof Sudoku sudoku
            && (isOtherState(sudoku, again, text)
                || marksGivens(sudoku, numbers.size() > 1 ? numbers : Maps.cellsOf(text))))
        || (again.isPresent() && Canonical.of(again.get()).equals(Canonical.of(parse.puzzle())));
  }

  private static boolean isOtherState(Sudoku puzzle, Optional<Puzzle> other, String text) {
    return other.orElse(null) instanceof Sudoku state
        && state.boxes().equals(puzzle.boxes())
        && Plausibility.holdsFor(state)
        && (state.hasPencilmarks()
            || Maps.agree(puzzle.line(), text)
            || hasOnlyGivensOf(puzzle, state)
            || isPuzzleItself(state)
            || (state.clueCount() == state.answerSize() && state.clash().isEmpty()));
  }

  private static boolean hasOnlyGivensOf(Sudoku puzzle, Sudoku other) {
    return other.clueCount() >= other.boxes().size()
        && IntStream.range(0, other.answerSize())
            .allMatch(cell -> other.given(cell) == 0 || other.given(cell) == puzzle.given(cell));
  }

  /** With as many givens and digits as a unique one needs, which no map of marks has. */
  private static boolean isPuzzleItself(Sudoku grid) {
    int size = grid.boxes().size();
    return grid.clash().isEmpty()
        && grid.clueCount() >= 2 * size - 1
        && IntStream.range(0, size * size).map(grid::given).distinct().count() >= size;
  }

  private boolean marksGivens(Sudoku puzzle, List<String> numbers) {
    Set<Integer> givens = cellsWhere(cell -> puzzle.given(cell) > 0);
    List<Set<Integer>> readings = new ArrayList<>();
    if (numbers.size() == board.points() && Set.copyOf(numbers).size() == 2) {
      readings.add(cellsWhere(cell -> numbers.get(cell).equals(numbers.get(0))));
    } else if (numbers.stream().allMatch(number -> number.matches("\\d{1,4}"))) {
      int[] all = numbers.stream().mapToInt(Integer::parseInt).toArray();
      for (int base : new int[] {0, 1}) {
        readings.add(IntStream.of(all).mapToObj(cell -> cell - base).collect(toSet()));
        for (int each : new int[] {2, 3}) {
          readings.add(
              IntStream.range(0, all.length / each)
                  .mapToObj(at -> board.point(all[each * at + 1] - base, all[each * at] - base))
                  .collect(toSet()));
        }
      }
    }
    int blanks = board.points() - givens.size();
    return readings.stream()
        .filter(cells -> cells.size() > 3)
        .anyMatch(
            cells ->
                cells.equals(givens)
                    || (cells.size() == blanks
                        && !cells.contains(Lattice.NONE)
                        && Collections.disjoint(cells, givens)));
  }

  private Set<Integer> cellsWhere(IntPredicate test) {
    return IntStream.range(0, board.points()).filter(test).boxed().collect(toSet());
  }
}
