package org.puzzlemill.solver.puzzles.latin;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Str8ts extends DigitGenre {
  private static final String BLACK = "[xX#bB■]";

  /** Rows have a black cell as an x, and one with a digit as 5x. */
  public static final NumberLayer BLOCKS =
      new NumberLayer("blocks", 1, Clues.MAX)
          .orUntold("x")
          .drawnAs(Form.BLOCK)
          .readingPart(
              text -> !isBlack(text) ? "" : text.length() == 1 ? "x" : text.replaceAll(BLACK, ""));

  public static final NumberLayer DIGITS =
      newGivens().readingPart(text -> isBlack(text) ? "" : text);

  public Str8ts() {
    super(
        new Declaration("Str8ts", BLOCKS, DIGITS)
            .ruledBy(
                """
                No digit repeats in a row or a column, which includes those in black cells. Each run of white
                cells holds consecutive digits, in any order.
                """)
            .writtenAs("A black cell is `x`, or `5x` with a digit.")
            .alsoCalled("Straights")
            .usuallySized(9)
            .symmetric(),
        DIGITS);
  }

  private static boolean isBlack(String text) {
    return text.matches("\\d*" + BLACK + "|" + BLACK + "\\d+");
  }

  @Override
  protected DigitPen pen(Board board) {
    return DigitPen.ofNumbers(
        board.lattice(), board.lattice().width(), cell -> !board.has(BLOCKS, cell));
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    for (int[] line : board.lattice().lines()) {
      int[] white = IntStream.of(line).filter(cell -> !board.has(BLOCKS, cell)).toArray();
      int[] black =
          IntStream.of(line)
              .map(cell -> BLOCKS.at(board, cell))
              .filter(digit -> digit > 0)
              .toArray();
      long taken =
          IntStream.of(black)
              .mapToLong(digit -> 1L << (digit - 1))
              .reduce(0, (one, other) -> one | other);
      rules.require(Long.bitCount(taken) == black.length);
      IntStream.of(white).forEach(cell -> rules.allow(cell, ~taken));
      rules.different(white);
      Lattice.stretches(line, cell -> board.has(BLOCKS, cell)).forEach(rules::run);
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    check.every("no digit repeats in a line", board.lattice().lines(), digits::differ);
    for (int[] line : board.lattice().lines()) {
      check.every(
          "a run of white cells has consecutive digits",
          Lattice.stretches(line, cell -> digits.at(cell) == 0),
          run -> {
            IntSummaryStatistics range = IntStream.of(run).map(digits::at).summaryStatistics();
            return range.getMax() - range.getMin() < run.length;
          });
    }
    check.clues(
        BLOCKS,
        cell -> {
          List<Integer> free = freeDigits(board, digits, cell);
          return !board.has(BLOCKS, cell) || free.isEmpty()
              ? null
              : free.contains(BLOCKS.at(board, cell)) ? BLOCKS.at(board, cell) : free.get(0);
        });
  }

  /** Those that no other cell of a black one's lines has. */
  private static List<Integer> freeDigits(Board board, FilledDigits digits, int cell) {
    BitSet taken = new BitSet();
    for (Direction way : board.has(BLOCKS, cell) ? Direction.ALL : List.<Direction>of()) {
      IntStream.of(board.lattice().ray(cell, way, any -> false))
          .forEach(other -> taken.set(Math.max(digits.at(other), BLOCKS.at(board, other))));
    }
    return IntStream.rangeClosed(1, board.lattice().width())
        .filter(digit -> !taken.get(digit))
        .boxed()
        .toList();
  }

  @Override
  protected Board wellFormed(Board board) {
    requireSquare(board.lattice(), 16);
    board
        .clues(BLOCKS)
        .forEach(
            block ->
                NumberLayer.requireWithin(
                    1, board.lattice().width(), block.value(), board, block.place()));
    return super.wellFormed(board);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    requireSquare(blank.lattice(), 16);
    return usual
        .leavingOut(BLOCKS)
        .preferring(BLOCKS)
        .sketchedBy(chance -> BLOCKS.scattered(blank, chance.between(0.3, 0.2), false, chance))
        .furnishedBy(
            (sketch, digits, chance) -> {
              Board board = sketch;
              for (int cell : sketch.places(BLOCKS)) {
                List<Integer> free = freeDigits(board, digits, cell);
                board =
                    free.isEmpty() || chance.happens(0.6)
                        ? board
                        : board.with(BLOCKS, cell, chance.pick(free));
              }
              return board;
            });
  }
}
