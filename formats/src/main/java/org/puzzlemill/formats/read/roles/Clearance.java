package org.puzzlemill.formats.read.roles;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.canonical.Canonical;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerReader;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.notation.GridFinder;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.Places;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;
import org.puzzlemill.solver.notation.Variants;
import org.puzzlemill.solver.prose.StandardRules;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.sudoku.Plausibility;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Refuses a record unless all that it says besides its puzzle is harmless. */
final class Clearance {
  private static final Pattern NUMBERS =
      Pattern.compile("\\d{1,3}(?:[ ,;|-]++\\d{1,3}){3,}+|(?:[A-Pa-p]\\d{1,2}\\b[ ,;-]*+){2,}+");
  private static final Pattern PLACE_KEY =
      Pattern.compile(
          "(?i).*\\.(row|col|column|r|c|x|y|cell|pos|position)|(.*\\.)?(r\\d+c\\d+|\\W?\\d+, ?\\d+\\W?)");
  private static final Pattern NOTHING =
      Pattern.compile("(?i)false|no|n|none|null|nan|off|[-0.\\s]*+");

  private final Parse parse;
  private final Scope scope;
  private final Lattice board;

  Clearance(Parse parse, Scope scope) {
    this.parse = parse;
    this.scope = scope;
    board = parse.form().board();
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
    String text = Text.trim(Values.text(value));
    if (text.isEmpty() || Names.isHarmless(path, value instanceof Value.Scalar)) {
      return;
    }
    if (value instanceof Value.Scalar ? pointsAtCells(path, text) : pointsAtCells(path, value)) {
      if (!restatesPuzzle(text, value)) {
        throw unused(path, text, "may point at cells, and is not understood");
      }
    } else if (!NOTHING.matcher(text).matches()
        && !text.matches("[\\[\\]{}\\s]*")
        && namesRule(path, text)) {
      throw unused(path, text, "names a rule that is not supported");
    } else if (!isPlainlyHarmless(text) && !NOTHING.matcher(text).matches()) {
      words(path, text);
    }
  }

  /**
   * By its own name, as {@code antiknight} does, or by one that it holds where the rules are
   * listed.
   */
  private boolean namesRule(String path, String text) {
    return Names.isRules(path) && !isSentence(text)
        ? Claim.ofKind(text) instanceof Claim.Foreign
            || (text.length() > 60 && !Text.hasWords(text))
            || rules().excess(text, StandardRules.Scrutiny.NAMES).isPresent()
        : Names.rule(path).isPresent()
            && rules().excess(path, StandardRules.Scrutiny.NAMES).isPresent();
  }

  static boolean isSentence(String text) {
    return !text.matches("(?s)\\[?\\s*\\{.*")
        && text.chars().filter(c -> c == ' ' || c > '\u2E80').count() >= 3;
  }

  void label(String text) {
    if (!isPlainlyHarmless(text)) {
      words(text, StandardRules.Scrutiny.DEMANDS, "the label", "");
    }
  }

  private void words(String path, String text) {
    boolean isProse =
        Names.isRules(path)
            || text.chars().filter(c -> c == ' ' || c > '\u2E80').count()
                >= (Names.isTitle(path) ? 7 : 4);
    List<GridFinder.Found> grids = isProse ? gridsIn(text) : List.of();
    grids.forEach(grid -> secondGrid(grid.text()));
    words(
        GridFinder.wordsAround(text, grids),
        isProse ? StandardRules.Scrutiny.PROSE : StandardRules.Scrutiny.NAMES,
        "the field " + Text.quote(path),
        path);
  }

  /** Those that are large enough to be a board, and not a list of digits in a sentence. */
  List<GridFinder.Found> gridsIn(String text) {
    return GridFinder.in(text).stream()
        .filter(
            grid ->
                2 * grid.size() >= board.points()
                    && (grid.rows().size() > 1 || grid.size() >= Math.max(16, board.points())))
        .toList();
  }

  /** A grid beside the puzzle that has no name. It may be an example, but no map. */
  void secondGrid(String text) {
    List<String> cells = Maps.cellsOf(text);
    if (!scope.probe().expectsBoards()
        && (Maps.areRegions(cells) || Maps.isMap(cells) || text.matches("(?s).*[<>^].*"))) {
      throw BadInputException.unused(
          "a second grid",
          "the second grid "
              + Text.quote(text)
              + " looks like regions, cages or a mask, but nothing says which; --kind with --column judges the puzzle alone");
    }
  }

  /** With {@code --kind}, words do not count. {@code field} is empty for words outside any. */
  void words(String text, StandardRules.Scrutiny scrutiny, String where, String field) {
    boolean countsNamesOnly =
        scrutiny == StandardRules.Scrutiny.NAMES
            || (scrutiny == StandardRules.Scrutiny.DEMANDS && !text.contains(" "));
    if (scope.choices().kind() != null
        || board.points() == 0
        || text.isBlank()
        || (countsNamesOnly && Variants.in(text).isEmpty())) {
      return;
    }
    scope
        .memory()
        .unlessCleared(
            parse.puzzle().kind() + parse.puzzle().ruleName() + board + scrutiny + text,
            () -> rules().excess(text, scrutiny).ifPresent(excess -> refuse(excess, where, field)));
  }

  private void refuse(StandardRules.Excess excess, String where, String field) {
    String kind = Labels.of(parse.puzzle().kind());
    String said =
        where
            + " says '"
            + excess
                .words()
                .substring(0, Math.min(excess.words().length(), 200))
                .replaceAll("\\p{Cc}", " ")
            + "'";
    String ways =
        "--kind "
            + kind
            + " judges by the standard rules"
            + (field.isEmpty() ? "" : ", and --ignore " + field + " passes over the field");
    Optional<Kind> named = excess.name().flatMap(Genres::named).map(Genre::kind);
    if (named.isPresent()) {
      String option =
          named.get() == Kind.DIAGONAL ? "--rules diagonal" : "--kind " + Labels.of(named.get());
      throw BadInputException.ambiguous(
          Labels.of(named.get()),
          said
              + ", but the puzzle was read as a "
              + kind
              + "; "
              + option
              + " follows those words, "
              + ways);
    }
    throw BadInputException.unused(
        excess.name().orElse(field.isEmpty() ? "rules in words" : field),
        said + ", which may not be a standard rule of " + kind + "; " + ways);
  }

  private StandardRules rules() {
    Puzzle puzzle = parse.puzzle();
    return new StandardRules(
        puzzle.kind(),
        puzzle.ruleName(),
        board,
        name ->
            Genres.named(name)
                .filter(
                    genre ->
                        genre.equals(Genres.USUAL)
                            || Notations.covers(puzzle, genre.kind())
                            || (puzzle.kind() != Kind.SUDOKU
                                && genre.kind() != Kind.DIAGONAL
                                && !Claim.addsRules(genre.kind())))
                .isPresent());
  }

  private static BadInputException unused(String path, String text, String why) {
    return BadInputException.unused(
        path,
        "the field "
            + Text.quote(path)
            + " holds "
            + Text.quote(text)
            + ", which "
            + why
            + "; --ignore "
            + path
            + " judges the puzzle without it");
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
    boolean isFlat =
        value instanceof Value.Sequence list
            && list.values().stream().allMatch(Value.Scalar.class::isInstance);
    long small =
        leaves.stream()
            .filter(leaf -> leaf.matches("\\d{1,5}") && Integer.parseInt(leaf) <= board.points())
            .count();
    if (isFlat
        && (Names.isTally(path)
            || (10 * small < leaves.size() * 9L
                && small < leaves.size()
                && leaves.size() > board.width()
                && leaves.stream().allMatch(leaf -> leaf.matches("-?[\\d.eE+-]{2,}|\\d"))
                && leaves.size() != board.points()))) {
      return false;
    }
    return small > 0
        || leaves.size() == board.points()
        || leaves.stream()
            .anyMatch(
                leaf ->
                    Places.areNamedIn(leaf)
                        || leaf.matches("[A-Pa-p]\\d{1,2}|\\d+\\W\\d+(\\W\\d+)*")
                            && !leaf.matches("\\d+\\.\\d+"));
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
        || again
            .filter(other -> Canonical.of(other).equals(Canonical.of(parse.puzzle())))
            .isPresent();
  }

  private static boolean isOtherState(Sudoku puzzle, Optional<Puzzle> other, String text) {
    return other.orElse(puzzle) instanceof Sudoku state
        && other.isPresent()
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
    Set<Integer> givens =
        IntStream.range(0, board.points())
            .filter(cell -> puzzle.given(cell) > 0)
            .boxed()
            .collect(toSet());
    List<Set<Integer>> readings = new ArrayList<>();
    if (numbers.size() == board.points() && Set.copyOf(numbers).size() == 2) {
      readings.add(
          IntStream.range(0, numbers.size())
              .filter(cell -> numbers.get(cell).equals(numbers.get(0)))
              .boxed()
              .collect(toSet()));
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
    return readings.stream()
        .anyMatch(
            cells ->
                cells.size() > 3
                    && (cells.equals(givens)
                        || (cells.size() + givens.size() == board.points()
                            && !cells.contains(Lattice.NONE)
                            && Collections.disjoint(cells, givens))));
  }
}
