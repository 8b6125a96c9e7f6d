package org.puzzlemill.solver.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.rules.Rules;

/** Each row, column and box holds every digit once. */
@Internal
public final class SudokuGenre implements Genre<Sudoku> {
  public static final Option<Boxes> BOX =
      new Option<>(
          "box",
          "ROWSxCOLUMNS",
          null,
          "The shape of a Sudoku's boxes, such as 3x2.",
          StatedRules::parseBox);
  public static final Option<String> SYMBOLS =
      new Option<>(
          "symbols",
          "TEXT",
          null,
          "A Sudoku's digits in order, such as 0-F or A-I.",
          Alphabet::parseSymbols);

  @Override
  public List<Option<?>> options() {
    return List.of(BOX, SYMBOLS);
  }

  @Override
  public Kind kind() {
    return Kind.SUDOKU;
  }

  @Override
  public Class<Sudoku> type() {
    return Sudoku.class;
  }

  @Override
  public Set<String> names() {
    return Set.of("sudoku", "numberplace", "shidoku", "hexadoku", "wordoku", "sukaku");
  }

  @Override
  public Notation notation() {
    return new SudokuNotation();
  }

  @Override
  public Sudoku unpack(Unpacker in) {
    return Sudoku.unpack(in);
  }

  @Override
  public Rules rules(Sudoku puzzle) {
    return new SudokuRules(puzzle);
  }

  @Override
  public Scene scene(Sudoku puzzle, List<Solution> solutions) {
    return puzzle.scene(solutions);
  }

  /**
   * Boxes that are no squares must keep their shape. Pencilmarks' digits are ordered by where they
   * may stand.
   */
  @Override
  public Sudoku turned(Sudoku puzzle, Turn wanted) {
    Boxes boxes = puzzle.boxes();
    Turn turn = wanted.transposes() && boxes.rows() != boxes.columns() ? Turn.ALL.get(0) : wanted;
    Lattice lattice = new Lattice(boxes.size(), boxes.size());
    if (!puzzle.hasPencilmarks()) {
      int[] digits =
          Turn.renamed(
              turn.points(lattice, IntStream.range(0, boxes.cells()).map(puzzle::given).toArray()),
              1);
      return Sudoku.of(boxes, Grids.of(digits.length, cell -> digits[cell]));
    }
    long[] old = puzzle.candidates();
    long[][] places = new long[boxes.size()][old.length];
    for (int digit = 0; digit < places.length; digit++) {
      for (int cell = 0; cell < old.length; cell++) {
        places[digit][cell] = old[turn.source(lattice, cell)] >> digit & 1;
      }
    }
    Arrays.sort(places, (one, other) -> Arrays.compare(other, one));
    long[] sets = new long[old.length];
    Arrays.setAll(
        sets,
        cell ->
            IntStream.range(0, places.length)
                .mapToLong(digit -> places[digit][cell] << digit)
                .sum());
    return Sudoku.ofCandidates(boxes, sets);
  }
}
