package org.puzzlemill.solver.sudoku;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;

/** Makes 9×9 puzzles with a known verdict. The same seed gives the same puzzles on any machine. */
public final class Generator {
  /** So many cells can nearly always go at once. */
  private static final int FIRST_CUT = 30;

  private final SplittableRandom random;
  private final Function<List<Sudoku>, List<Result>> solver;

  /** The solver must classify; it is given many puzzles at a time. */
  public Generator(long seed, Function<List<Sudoku>, List<Result>> solver) {
    this.random = new SplittableRandom(seed);
    this.solver = solver;
  }

  /** A puzzle for each verdict, which is unique, multiple or unsat. */
  public List<Sudoku> generate(List<Verdict> verdicts) {
    List<Dig> digs = verdicts.stream().map(verdict -> new Dig(fullGrid())).toList();

    for (List<Dig> open = digs;
        !open.isEmpty();
        open = open.stream().filter(Dig::goesOn).toList()) {
      Iterator<Result> results =
          solver.apply(open.stream().map(Dig::nextTrial).toList()).iterator();
      open.forEach(dig -> dig.settle(results.next().verdict()));
    }
    return IntStream.range(0, digs.size())
        .mapToObj(i -> Symmetry.apply(digs.get(i).finish(verdicts.get(i)), random))
        .toList();
  }

  /** Not the solver's work: which solution that finds first may change from version to version. */
  private Solution fullGrid() {
    byte[] cells = new byte[81];
    fill(cells, 0, new int[27]);
    return new Solution(cells);
  }

  /** Backtracks from a cell on; {@code used} has the digits of each row, column and box. */
  private boolean fill(byte[] cells, int cell, int[] used) {
    if (cell == 81) {
      return true;
    }
    int[] units = {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    int taken = used[units[0]] | used[units[1]] | used[units[2]];
    for (int digit : Symmetry.shuffled(9, random)) {
      if (((taken >> digit) & 1) == 0) {
        cells[cell] = (byte) (digit + 1);
        int[] next = used.clone();
        for (int unit : units) {
          next[unit] |= 1 << digit;
        }
        if (fill(cells, cell + 1, next)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Takes clues out of a full grid for as long as it stays unique. */
  private final class Dig {
    private final Solution solution;
    private final int[] order = Symmetry.shuffled(81, random);
    private final int effort = random.nextInt(60, 82);
    private byte[] unique = new byte[81];
    private byte[] trial = new byte[0];
    private byte[] multiple = new byte[81];
    private int tried;

    Dig(Solution solution) {
      this.solution = solution;
      for (int cell = 0; cell < 81; cell++) {
        unique[cell] = (byte) solution.get(cell);
      }
    }

    boolean goesOn() {
      return tried < effort;
    }

    Sudoku nextTrial() {
      trial = unique.clone();
      for (int end = Math.max(FIRST_CUT, tried + 1); tried < end; tried++) {
        trial[order[tried]] = 0;
      }
      return Sudoku.of(Boxes.CLASSIC, trial);
    }

    void settle(Verdict verdict) {
      if (verdict == Verdict.UNIQUE) {
        unique = trial;
      } else if (verdict == Verdict.MULTIPLE) {
        multiple = trial;
      }
    }

    Sudoku finish(Verdict verdict) {
      return switch (verdict) {
        case UNIQUE -> Sudoku.of(Boxes.CLASSIC, unique);
        case MULTIPLE -> Sudoku.of(Boxes.CLASSIC, multiple);
        case UNSAT -> withWrongGiven();
        default ->
            throw new BadInputException("only unique, multiple and unsat puzzles can be made");
      };
    }

    /**
     * A further given that differs from the only solution; if possible, one that does not clash.
     */
    private Sudoku withWrongGiven() {
      Sudoku spoilt = null;
      for (int i = 0; i < 81 * 8 && (spoilt == null || spoilt.clash().isPresent()); i++) {
        int cell = order[i / 8];
        if (unique[cell] == 0) {
          byte[] cells = unique.clone();
          cells[cell] = (byte) ((solution.get(cell) + i % 8) % 9 + 1);
          spoilt = Sudoku.of(Boxes.CLASSIC, cells);
        }
      }
      return requireNonNull(spoilt);
    }
  }
}
