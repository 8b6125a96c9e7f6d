package org.puzzlemill.formats.read;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.slitherlink.Slitherlink;

/** The text of one puzzle, as it stands in a line, a table's cell or a JSON field. */
final class PuzzleText {
  /** How much a text looks like a puzzle, from least to most. It may yet be a damaged one. */
  enum Look {
    OTHER,
    FULL_GRID,
    PUZZLE
  }

  /** What data tools write for a value that is not there. */
  private static final Set<String> MISSING =
      Set.of("na", "n/a", "#n/a", "nan", "null", "none", "-");

  private PuzzleText() {}

  static Look look(String text, ReadOptions options) {
    if (LinkText.find(text, options).isPresent()) {
      return Look.PUZZLE;
    }
    return isSudoku(options)
        ? SudokuText.look(text, options)
        : options.kind() != Kind.FORMULA && text.contains("\n") ? Look.PUZZLE : Look.OTHER;
  }

  private static boolean isSudoku(ReadOptions options) {
    return options.kind() == null || options.kind() == Kind.SUDOKU;
  }

  /** A link names its own kind, whatever the options say. */
  static Entry.Parsed parse(String text, String solution, ReadOptions options) {
    if (text.isEmpty()) {
      throw new BadInputException("the record has no puzzle");
    }
    Optional<Puzzle> linked =
        LinkText.find(text, options).map(link -> LinkText.parse(link, options));
    if (linked.isEmpty() && isSudoku(options)) {
      return SudokuText.parse(text, solution, options);
    }
    if (linked.isEmpty() && options.kind() == Kind.FORMULA) {
      return formula(text, solution);
    }
    Puzzle puzzle = linked.orElseGet(() -> board(boardText(text, Lattice.MAX_CELLS), options));
    return withSolution(puzzle, solution, () -> lines(puzzle, solution));
  }

  static boolean isReadable(String text, ReadOptions options) {
    try {
      parse(text, "", options);
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  static Puzzle board(BoardText board, ReadOptions options) {
    return options.kind() == Kind.SLITHERLINK ? board.slitherlink() : board.numberlink(options);
  }

  /** Some collections leave markers such as [end], or remarks, below their grids. */
  private static BoardText boardText(String text, int mostRows) {
    return BoardText.of(
        text.lines()
            .map(Lines::trim)
            .takeWhile(line -> !line.matches("\\[\\w+]"))
            .filter(line -> !line.isEmpty())
            .limit(mostRows + 1L)
            .toList());
  }

  /** A board's solution: a 0 or 1 for each edge, or a grid. */
  private static Solution lines(Puzzle puzzle, String text) {
    if (text.chars().allMatch(c -> c == '0' || c == '1')) {
      return Solution.ofTruths(text.length(), edge -> text.charAt(edge) == '1');
    }
    if (puzzle instanceof Slitherlink loop) {
      return boardText(text, loop.height()).asLoopOf(loop);
    }
    Numberlink paths = (Numberlink) puzzle;
    return boardText(text, paths.lattice().height()).asPathsOf(paths);
  }

  /** A stored solution lists names, and those that are missing or signed with a minus are false. */
  static Entry.Parsed formula(String text, String solution) {
    Lines.checkPuzzleLength(text.length());
    Formula formula = Formula.parse(text);
    Set<String> truths = new HashSet<>(List.of(solution.split("[\\s,]+", -1)));
    return withSolution(
        formula,
        solution,
        () ->
            Solution.ofTruths(
                formula.answerSize(), name -> truths.contains(formula.names().get(name))));
  }

  /** A puzzle with the checker's word on its stored solution; one that cannot be read is wrong. */
  static Entry.Parsed withSolution(Puzzle puzzle, String text, Supplier<Solution> parser) {
    if (text.isEmpty() || (text.length() <= 4 && MISSING.contains(text.toLowerCase(Locale.ROOT)))) {
      return new Entry.Parsed(puzzle, null);
    }
    boolean valid;
    try {
      valid = puzzle.isSolvedBy(parser.get());
    } catch (BadInputException e) {
      valid = false;
    }
    return new Entry.Parsed(
        puzzle, valid ? Entry.StoredSolution.VALID : Entry.StoredSolution.WRONG);
  }
}
