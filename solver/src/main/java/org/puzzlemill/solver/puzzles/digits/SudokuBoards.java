package org.puzzlemill.solver.puzzles.digits;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Plain Sudokus as boards. One has either givens, or pencilmarks. */
public final class SudokuBoards extends LatinGenre {
  private static final Pencilmarks MARKS = new Pencilmarks();
  public static final SudokuBoards GENRE = new SudokuBoards();

  /**
   * The digits that a cell allows, with bit 0 for the digit 1. A cell that allows all is no clue.
   */
  private static final class Pencilmarks extends Layer<Long> {
    Pencilmarks() {
      super("pencilmarks");
    }

    @Override
    protected Long parse(String text) {
      return Long.valueOf(text);
    }

    @Override
    protected void draw(Long set, int cell, Picture picture) {
      String digits =
          BitSet.valueOf(new long[] {set << 1}).stream()
              .mapToObj(Integer::toString)
              .collect(joining(" "));
      picture.add(Long.bitCount(set) == 1 ? Form.GIVEN : Form.CANDIDATES, digits, cell);
    }

    @Override
    protected boolean isClue(Board board, int cell, Long set) {
      return Long.bitCount(set) < board.lattice().width();
    }

    @Override
    protected String nameOf(Board board, Clue<Long> clue) {
      return "the pencilmarks at " + board.lattice().name(clue.place());
    }

    @Override
    protected Board without(Board board, Clue<Long> clue) {
      return board.with(this, clue.place(), (1L << board.lattice().width()) - 1);
    }

    /** The digits are ordered by where they may stand. */
    @Override
    protected Board renamed(Board board) {
      long[][] places = new long[board.lattice().width()][];
      long[] sets =
          IntStream.of(board.places(this)).mapToLong(cell -> setAt(board, cell)).toArray();
      Arrays.setAll(places, digit -> LongStream.of(sets).map(set -> set >> digit & 1).toArray());
      Arrays.sort(places, (one, other) -> Arrays.compare(other, one));
      IntFunction<@Nullable Long> renamed =
          cell ->
              IntStream.range(0, places.length)
                  .mapToLong(digit -> places[digit][cell] << digit)
                  .sum();
      return sets.length == 0 ? board : board.with(this, renamed);
    }

    long setAt(Board board, int cell) {
      return requireNonNull(board.get(this, cell));
    }
  }

  private SudokuBoards() {
    super(
        new Declaration("Sudoku", GIVENS, REGIONS, MARKS)
            .ruledBy("Each row, column and box holds every digit once.")
            .writtenAs(
                """
                It is read from [lines, grids, tables and much more](input-formats.md#sudoku), up
                to 36×36.
                """)
            .usuallySized(9)
            .symmetric()
            .renaming(GIVENS, MARKS),
        Boxes.MAX_SIZE);
  }

  public static Board of(Sudoku puzzle) {
    int size = puzzle.boxes().size();
    Board board =
        REGIONS.with(GENRE.blank(new Lattice(size, size)), RegionLayer.labels(puzzle.boxes()));
    long[] sets = puzzle.candidates();
    return puzzle.hasPencilmarks()
        ? board.with(MARKS, cell -> sets[cell])
        : board.with(GIVENS, cell -> puzzle.given(cell) == 0 ? null : puzzle.given(cell));
  }

  public static Sudoku toSudoku(Board board) {
    Boxes boxes = REGIONS.boxes(board).orElseThrow();
    return board.has(MARKS, 0)
        ? Sudoku.ofCandidates(
            boxes,
            IntStream.range(0, boxes.cells()).mapToLong(cell -> MARKS.setAt(board, cell)).toArray())
        : Sudoku.of(boxes, Grids.of(boxes.cells(), cell -> Math.max(0, GIVENS.at(board, cell))));
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    super.digitRules(board, rules);
    board.clues(MARKS).forEach(marks -> rules.allow(marks.place(), marks.value()));
  }

  /** The pencilmarks that a solution gives are the stated ones, and its own digit. */
  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    super.checkDigits(board, digits, check);
    check.clues(
        MARKS,
        cell ->
            board.has(MARKS, cell) ? MARKS.setAt(board, cell) | 1L << (digits.at(cell) - 1) : null);
  }
}
