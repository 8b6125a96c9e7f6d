package org.puzzlemill.solver.puzzles.digits;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.sudoku.StatedRules;
import org.puzzlemill.solver.puzzles.sudoku.SudokuNotation;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Each row, column and box holds every digit once. A {@link Sudoku} has a class and a model of its
 * own, for speed. Its clues, symmetries and picture are those of the same puzzle as a {@link
 * Board}.
 */
public final class SudokuGenre implements Genre<Sudoku> {
  @Override
  public Kind kind() {
    return Kind.SUDOKU;
  }

  @Override
  public Set<String> names() {
    return Set.of("sudoku", "numberplace", "shidoku", "hexadoku", "wordoku", "sukaku");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(StatedRules.BOX, Alphabet.SYMBOLS);
  }

  @Override
  public Notation notation() {
    return new SudokuNotation();
  }

  @Override
  public Sudoku unpack(Unpacker in, Runnable step) {
    return Sudoku.unpack(in);
  }

  @Override
  public Rules rulesOf(Sudoku puzzle) {
    return new SudokuRules(puzzle);
  }

  @Override
  public Optional<Picture> picture(Sudoku puzzle) {
    Picture picture = SudokuBoards.GENRE.picture(SudokuBoards.of(puzzle)).orElseThrow();
    picture.setBoxes(puzzle.boxes());
    Sudoku.Clash clash = puzzle.clash().orElse(null);
    if (clash != null) {
      picture.add(Form.CLASH, "", clash.firstCell());
      picture.add(Form.CLASH, "", clash.secondCell());
    }
    return Optional.of(picture);
  }

  /** The editor has the usual boxes alone. */
  @Override
  public Optional<String> pzprFile(Sudoku puzzle) {
    int size = puzzle.boxes().size();
    if (puzzle.hasPencilmarks() || !Boxes.usual(size).equals(Optional.of(puzzle.boxes()))) {
      return Optional.empty();
    }
    PzprWriter file = new PzprWriter(new Lattice(size, size));
    file.cells(Clues.texts(DigitGenre.GIVENS.values(SudokuBoards.of(puzzle))));
    file.cells(Collections.nCopies(size * size, Layer.BLANK));
    return Optional.of(file.finish("sudoku"));
  }

  /** Boxes that are no squares must keep their shape. */
  @Override
  public Sudoku turned(Sudoku puzzle, Turn turn) {
    boolean keepsShape = !turn.transposes() || puzzle.boxes().rows() == puzzle.boxes().columns();
    return SudokuBoards.toSudoku(
        SudokuBoards.GENRE.turned(SudokuBoards.of(puzzle), keepsShape ? turn : Turn.NONE));
  }
}
