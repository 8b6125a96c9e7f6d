package org.puzzlemill.solver.puzzles.digits;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.digits.CageClues.Target;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class KenKen extends LatinGenre {
  public static final RegionLayer CAGES = new RegionLayer("cages", Form.WALL);
  public static final CageClues TARGETS = new CageClues(CAGES, true);

  public KenKen() {
    super(
        new Declaration("KenKen", GIVENS, CAGES, TARGETS)
            .ruledBy(
                """
                Each row and column holds every digit once. The digits of a cage give its number
                by its operation, or by any operation if none is shown.
                """)
            .writtenAs(
                """
                It is read like every [genre of digits](input-formats.md#genres-of-digits), up to
                16×16.
                """)
            .alsoCalled("Calcudoku", "Mathdoku", "Kendoku", "Keen")
            .usuallySized(6)
            .symmetric(),
        16);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    super.digitRules(board, rules);
    for (Clue<Target> clue : board.clues(TARGETS)) {
      int[] cage = CAGES.roomAt(board, clue.place());
      if (clue.value().operation().equals("+") || cage.length == 1) {
        rules.sum(cage, clue.value().number());
      }
      if (cage.length > 2 || (cage.length == 2 && !clue.value().operation().equals("+"))) {
        rules.table(cage, new Arithmetic(cage, clue.value(), board.lattice().width()));
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    super.checkDigits(board, digits, check);
    check.clues(
        TARGETS,
        cell -> {
          Target stated = requireNonNullElse(board.get(TARGETS, cell), Target.UNTOLD);
          List<Target> all =
              targetsOf(IntStream.of(CAGES.roomAt(board, cell)).map(digits::at).sorted().toArray());
          // Where no operation is told, the closest number is the likeliest to have been meant.
          return stated.operation().isEmpty()
              ? all.stream()
                  .min(Comparator.comparingLong(each -> Math.abs(each.number() - stated.number())))
                  .map(each -> stated.number() < 0 ? all.get(0) : new Target(each.number(), ""))
                  .orElseThrow()
              : all.stream()
                  .filter(each -> each.operation().equals(stated.operation()))
                  .findFirst()
                  .orElse(all.get(0));
        });
  }

  /** Every clue that some digits in rising order could have. */
  private static List<Target> targetsOf(int[] digits) {
    List<Target> all = new ArrayList<>(List.of(new Target(IntStream.of(digits).sum(), "+")));
    BigInteger product =
        IntStream.of(digits)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger.ONE, BigInteger::multiply);
    if (product.bitLength() < Long.SIZE) {
      all.add(new Target(product.longValue(), "x"));
    }
    if (digits.length == 2 && digits[1] > digits[0]) {
      all.add(new Target((long) digits[1] - digits[0], "-"));
    }
    if (digits.length == 2 && digits[1] % digits[0] == 0) {
      all.add(new Target(digits[1] / digits[0], "/"));
    }
    return all;
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    requireSquare(blank.lattice());
    return usual
        .keeping(TARGETS)
        .leavingOut(GIVENS)
        .furnishedBy(
            (sketch, digits, chance) -> {
              Board board =
                  CAGES.with(
                      sketch,
                      new RandomRooms(blank.lattice(), chance)
                          .grown(chance.between(3.6, 1.6), cage -> true));
              for (int[] cage : CAGES.rooms(board)) {
                board = TARGETS.varied(board, cage[0], chance).orElseThrow();
              }
              return board;
            });
  }

  @Override
  protected Board read(DigitRecord record) {
    if (record.hasCages() && record.hasRegions()) {
      throw new BadInputException("a kenken cannot have regions beside its cages");
    }
    return Tatham.keen(record).orElseGet(record::cages);
  }

  @Override
  public Notation notation() {
    return new DigitNotation(this, Tatham::findKeen, record -> false);
  }
}
