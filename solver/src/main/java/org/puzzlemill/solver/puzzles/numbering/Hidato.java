package org.puzzlemill.solver.puzzles.numbering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Chain;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.digits.FillGenre;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.layers.MarkLayer;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Hidato extends FillGenre {
  public static final MarkLayer HOLES = new MarkLayer("holes", "#@■", Form.BLOCK);
  public static final NumberLayer NUMBERS =
      newGivens().readingPart(text -> HOLES.isSign(text) || text.matches("_+|\\.+") ? "" : text);
  public static final Flag NUMBRIX = Flag.of(NamedRule.NUMBRIX);

  public Hidato() {
    super(
        new Declaration("Hidato", NUMBERS, HOLES, NUMBRIX)
            .ruledBy(
                """
                The cells hold each number from 1 up once. Successive numbers touch by a side or a corner; in a
                Numbrix, by a side.
                """)
            .writtenAs("A hole is `#`.")
            .alsoCalled("Hidoku", "Numbrix")
            .usuallySized(8)
            .symmetric(),
        NUMBERS);
  }

  @Override
  protected DigitPen pen(Board board) {
    return DigitPen.ofNumbers(
        board.lattice(),
        board.lattice().points() - board.places(HOLES).length,
        cell -> !board.has(HOLES, cell));
  }

  @Override
  protected void fillRules(Board board, IntGrid numbers, Model model) {
    Lattice lattice = board.lattice();
    int[] cells =
        IntStream.range(0, lattice.points()).filter(cell -> !board.has(HOLES, cell)).toArray();
    model.require(
        Chain.of(
            numbers.variables(cells),
            place ->
                IntStream.of(
                        NUMBRIX.isSet(board)
                            ? lattice.neighbours(cells[place])
                            : lattice.touching(cells[place]))
                    .map(other -> Arrays.binarySearch(cells, other))
                    .filter(other -> other >= 0)
                    .toArray()));
  }

  @Override
  protected Strategy strategy(Board board) {
    return Strategy.FOR_NUMBERS;
  }

  @Override
  protected void checkDigits(Board board, FilledDigits numbers, Check check) {
    Lattice cells = board.lattice();
    check.rule("no number repeats", numbers.differ(Lattice.line(0, 1, cells.points())));
    check.everyCell(
        "each number touches the one before it",
        cell ->
            numbers.at(cell) <= 1
                || IntStream.of(
                        NUMBRIX.isSet(board) ? cells.neighbours(cell) : cells.touching(cell))
                    .anyMatch(other -> numbers.at(other) == numbers.at(cell) - 1));
  }

  @Override
  protected Board wellFormed(Board board) {
    if (board.places(HOLES).length == board.lattice().points()) {
      throw new BadInputException("the board has nothing but holes");
    }
    return super.wellFormed(board);
  }

  /**
   * A winding path is stirred: an end joins a cell beside it, and the loop that this would close is
   * cut open again.
   */
  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {

    Lattice cells = blank.lattice();
    int width = cells.width();
    return usual
        .withCluesAnywhere()
        .sketchedBy(
            chance -> {
              List<Integer> path = new ArrayList<>();
              IntStream.range(0, cells.points())
                  .forEach(
                      at ->
                          path.add(
                              at / width % 2 == 0
                                  ? at
                                  : at / width * width + width - 1 - at % width));
              for (int round = 0; round < 30 * path.size(); round++) {
                int next =
                    chance.pick(
                        NUMBRIX.isSet(blank)
                            ? cells.neighbours(path.get(0))
                            : cells.touching(path.get(0)));
                Collections.reverse(
                    chance.happens(0.2) ? path : path.subList(0, path.indexOf(next)));
              }
              return blank.with(NUMBERS, cell -> path.indexOf(cell) + 1);
            });
  }
}
