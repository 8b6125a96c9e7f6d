package org.puzzlemill.solver.puzzles.latin;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.board.Statement;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.layers.MarginLayer;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.layers.NumberSetting;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.types.Skyscraper;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Skyscrapers extends DigitGenre {
  public static final MarginLayer VIEWS = MarginLayer.onAllSides(1);
  public static final NumberLayer HEIGHTS = newGivens().withinMargins();
  public static final Flag DIAGONAL = Flag.of(NamedRule.DIAGONAL).headedBy("D");

  /** The highest building, where that is less than the board's side. */
  public static final NumberSetting HIGHEST =
      new NumberSetting("highest", Statement.of("highest", "depth", "maxheight"));

  public Skyscrapers() {
    super(
        new Declaration("Skyscrapers", VIEWS, HEIGHTS, HIGHEST, DIAGONAL)
            .ruledBy(
                """
                Each row and column has one building of every height. A number outside counts the
                buildings that are seen from there, where a higher one hides all lower ones behind
                it.
                """)
            .writtenAs(
                """
                A third number after the size is the highest building; if that is less than the
                side, the other lots are empty. A `D` after it adds the rule `diagonal`.
                """)
            .linkedAs("skyscrapers")
            .alsoCalled("Towers", "Building", "Wolkenkratzer")
            .usuallySized(6)
            .symmetric(),
        HEIGHTS);
  }

  @Override
  protected int mostGiven(Board board) {
    return HIGHEST.of(board).orElse(board.lattice().width());
  }

  /** An empty lot is written 0. */
  @Override
  protected DigitPen pen(Board board) {
    int highest = mostGiven(board);
    List<String> symbols =
        IntStream.rangeClosed(1, Math.min(board.lattice().width(), highest + 1))
            .mapToObj(digit -> digit > highest ? "0" : "" + digit)
            .toList();
    return DigitPen.ofSymbols(board.lattice(), symbols, cell -> true);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    int size = board.lattice().width();
    int highest = HIGHEST.of(board).orElse(size);
    SparseLine.require(board.lattice().lines(), highest, rules);
    SparseLine.require(
        DIAGONAL.isSet(board) ? board.lattice().diagonals() : List.of(), highest, rules);
    for (Clue<Integer> view : board.clues(VIEWS)) {
      Diagram.Reader seen = new Skyscraper.Seen(view.value(), highest);
      rules.table(
          VIEWS.line(board.lattice(), view.place()),
          highest < size || size <= 8 ? new SparseLine(highest, size, seen) : seen);
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    Lattice cells = board.lattice();
    int highest = mostGiven(board);
    check.every(
        "each line has every height once", cells.lines(), line -> digits.holdsEach(highest, line));
    check.every(
        "each diagonal has every height once",
        DIAGONAL.isSet(board) ? cells.diagonals() : List.of(),
        line -> digits.holdsEach(highest, line));
    check.clues(
        VIEWS,
        place -> {
          int[] heights =
              IntStream.of(VIEWS.line(cells, place))
                  .map(digits::at)
                  .filter(height -> height <= highest)
                  .toArray();
          return (int)
              IntStream.range(0, heights.length)
                  .filter(
                      at -> IntStream.of(heights).limit(at).allMatch(other -> other < heights[at]))
                  .count();
        });
  }

  @Override
  protected Board wellFormed(Board board) {
    int size = board.lattice().width();
    requireSquare(
        board.lattice(),
        mostGiven(board) < size ? SparseLine.MOST_DIGITS + 1 : DigitRules.MOST_DIGITS);
    if (mostGiven(board) < 1 || mostGiven(board) > size) {
      throw new BadInputException("the highest building must be from 1 to " + size);
    }
    return super.wellFormed(mostGiven(board) == size ? board.with(HIGHEST, 0, null) : board);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    HIGHEST
        .of(board)
        .ifPresent(
            highest ->
                picture.addNote("heights from 1 to " + highest + "; the other lots are empty"));
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return fromBlank(usual, blank).preferring(VIEWS);
  }
}
