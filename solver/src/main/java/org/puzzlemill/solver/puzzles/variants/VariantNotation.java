package org.puzzlemill.solver.puzzles.variants;

import java.util.Optional;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.digits.LatinGenre;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.puzzles.sudoku.SudokuNotation;
import org.puzzlemill.solver.puzzles.variants.types.KillerCage;
import org.puzzlemill.solver.puzzles.variants.types.MainDiagonal;

/** A variant Sudoku as ISS's text. Any other text is a plain Sudoku's. */
final class VariantNotation implements Notation {
  private final Notation sudoku = new SudokuNotation();

  @Override
  public Framing framing(String startOfFile) {
    return sudoku.framing(startOfFile);
  }

  @Override
  public Look look(String text, Options options) {
    return sudoku.look(text, options);
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return IssText.find(text);
  }

  @Override
  public Parse read(Source source) {
    return IssText.isIn(source.text()) ? IssText.read(source.text()) : sudoku.read(source);
  }

  @Override
  public boolean covers(Puzzle puzzle, Kind named) {
    Board board = (Board) puzzle;
    return named == Kind.VARIANT
        || (named == Kind.KILLER && Variant.has(board, KillerCage.TYPE))
        || (named == Kind.DIAGONAL && Variant.has(board, MainDiagonal.TYPE))
        || (named == Kind.JIGSAW && LatinGenre.REGIONS.boxes(board).isEmpty());
  }
}
