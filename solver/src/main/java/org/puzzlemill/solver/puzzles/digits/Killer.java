package org.puzzlemill.solver.puzzles.digits;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Killer extends LatinGenre {
  public static final RegionLayer CAGES = new RegionLayer("cages", Form.CAGE);
  public static final CageClues SUMS = new CageClues(CAGES, false);

  public Killer() {
    super(
        new Declaration("Killer", GIVENS, REGIONS, CAGES, SUMS, DIAGONAL)
            .ruledBy(
                """
                A Sudoku or a jigsaw with cages. A cage has different digits that add up to its
                number.
                """)
            .writtenAs(
                """
                It is read like every [genre of digits](input-formats.md#genres-of-digits), up to
                16×16. It may have givens, and cells outside the cages.
                """)
            .alsoCalled("sumdoku", "sumoku")
            .usuallySized(9)
            .symmetric(),
        16);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    super.digitRules(board, rules);
    for (int[] cage : CAGES.rooms(board)) {
      long sum = requireNonNull(board.get(SUMS, cage[0])).number();
      if (sum > 0) {
        rules.cage(cage, sum);
      } else {
        rules.different(cage);
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    super.checkDigits(board, digits, check);
    check.every("no digit repeats in a cage", CAGES.rooms(board), digits::differ);
    check.clues(SUMS, cell -> new CageClues.Target(digits.sum(CAGES.roomAt(board, cell)), ""));
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return super.design(usual, blank, options)
        .keeping(SUMS)
        .leavingOut(GIVENS)
        .furnishedBy(
            (sketch, digits, chance) ->
                CAGES.with(
                    sketch,
                    new RandomRooms(blank.lattice(), chance)
                        .grown(chance.between(4.2, 1.6), digits::differ)));
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    List<Clue<CageClues.Target>> sums = board.clues(SUMS);
    int size = board.lattice().width();
    long stated = sums.stream().mapToLong(sum -> sum.value().number()).sum();
    long right = (size + 1L) * size * size / 2;
    boolean coversAll =
        sums.stream().mapToInt(sum -> board.cellsOf(sum).length).sum() == size * size;
    return coversAll && stated != right
        ? Optional.of("the cages add up to " + stated + ", not " + right)
        : Optional.empty();
  }

  /** A field of regions has the cages, unless those have a field of their own. */
  @Override
  protected Board read(DigitRecord record) {
    return Tatham.solo(record)
        .orElseGet(
            () ->
                record.hasCages()
                    ? record.withRegions(record.cages())
                    : record.withBoxes(record.cages()));
  }

  @Override
  public Notation notation() {
    return new DigitNotation(
        this,
        text -> Tatham.findSolo(text, "k", ""),
        DigitRecord::hasCagesOfSums,
        Kind.SUDOKU,
        Kind.DIAGONAL,
        Kind.JIGSAW);
  }
}
