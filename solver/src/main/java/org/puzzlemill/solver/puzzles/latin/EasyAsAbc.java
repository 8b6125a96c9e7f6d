package org.puzzlemill.solver.puzzles.latin;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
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
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class EasyAsAbc extends DigitGenre {
  public static final NumberSetting LETTERS =
      new NumberSetting("letters", Statement.of("letters", "depth", "numletters", "alphabet"))
          .linked();
  public static final MarginLayer FIRSTS = MarginLayer.onAllSides(1).lettered();
  public static final NumberLayer GIVEN_LETTERS = newGivens().lettered().withinMargins();

  public static final Flag DIAGONAL = Flag.of(NamedRule.DIAGONAL).headedBy("D");

  /** A line starts with this letter. */
  private record First(int letter) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      return place > 0 || digit == letter ? 0 : Diagram.DEAD;
    }
  }

  public EasyAsAbc() {
    super(
        new Declaration("Easy as ABC", LETTERS, FIRSTS, GIVEN_LETTERS, DIAGONAL)
            .ruledBy(
                """
                Each row and column has every letter once, and its other cells are empty. A letter
                outside is the first that is seen from there.
                """)
            .writtenAs(
                """
                The last letter follows the size, or is in a field `letters`. An empty cell of a
                solution is `-`.
                """)
            .linkedAs("easyasabc")
            .alsoCalled("ABC End View", "End View", "Buchstabensalat")
            .usuallySized(6)
            .symmetric(),
        GIVEN_LETTERS);
  }

  @Override
  protected int mostGiven(Board board) {
    return LETTERS
        .of(board)
        .orElseThrow(
            () ->
                BadInputException.ambiguous(
                    "the letters are not stated: give the last one after the size, as in '5 5 c', or in a field 'letters'"));
  }

  /** An empty cell is written as a dash. */
  @Override
  protected DigitPen pen(Board board) {
    int letters = mostGiven(board);
    List<String> symbols =
        IntStream.rangeClosed(1, Math.min(board.lattice().width(), letters + 1))
            .mapToObj(digit -> digit > letters ? "-" : Clues.letter(digit))
            .toList();
    return DigitPen.ofSymbols(board.lattice(), symbols, cell -> true);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    int letters = LETTERS.of(board).orElseThrow();
    SparseLine.require(board.lattice().lines(), letters, rules);
    SparseLine.require(
        DIAGONAL.isSet(board) ? board.lattice().diagonals() : List.of(), letters, rules);
    for (Clue<Integer> first : board.clues(FIRSTS)) {
      rules.table(
          FIRSTS.line(board.lattice(), first.place()),
          new SparseLine(letters, board.lattice().width(), new First(first.value())));
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    int letters = mostGiven(board);
    check.every(
        "each line has every letter once",
        board.lattice().lines(),
        line -> digits.holdsEach(letters, line));
    check.every(
        "each diagonal has every letter once",
        DIAGONAL.isSet(board) ? board.lattice().diagonals() : List.of(),
        line -> digits.holdsEach(letters, line));
    check.clues(
        FIRSTS,
        place ->
            IntStream.of(FIRSTS.line(board.lattice(), place))
                .map(digits::at)
                .filter(digit -> digit <= letters)
                .boxed()
                .findFirst()
                .orElse(null));
  }

  @Override
  protected Board wellFormed(Board board) {
    requireSquare(board.lattice(), DigitRules.MOST_DIGITS);
    int most = Math.min(board.lattice().width(), SparseLine.MOST_DIGITS);
    if (mostGiven(board) < 1 || mostGiven(board) > most) {
      throw new BadInputException("the board must have from 1 to " + most + " letters");
    }
    for (Clue<Integer> first : board.clues(FIRSTS)) {
      if (first.value() > mostGiven(board)) {
        throw new BadInputException(
            board.nameOf(first)
                + " is not among the letters A to "
                + Clues.letter(mostGiven(board)));
      }
    }
    return super.wellFormed(board);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addNote("letters A to " + Clues.letter(mostGiven(board)));
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    int size = blank.lattice().width();
    return fromBlank(usual, blank.with(LETTERS, 0, Math.min(8, size - (size < 6 ? 1 : 2))))
        .preferring(FIRSTS);
  }
}
