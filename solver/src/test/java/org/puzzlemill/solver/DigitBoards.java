package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;

/** Small random boards of the genres of digits, and their solutions by brute force. */
final class DigitBoards {
  private static final List<byte[]> LATIN_SQUARES = latinSquares();
  private static final String BOXES = "0011001122332233";
  private static final List<String> REGIONS =
      List.of("0001201122312333", "0000111122223333", "0111001202223333");

  private DigitBoards() {}

  private static List<byte[]> latinSquares() {
    List<byte[]> squares = new ArrayList<>();
    fill(new byte[16], 0, squares);
    return squares;
  }

  private static void fill(byte[] cells, int cell, List<byte[]> squares) {
    if (cell == 16) {
      squares.add(cells.clone());
      return;
    }
    for (byte digit = 1; digit <= 4; digit++) {
      cells[cell] = digit;
      if (IntStream.range(0, cell)
          .noneMatch(
              other ->
                  cells[other] == cells[cell]
                      && (other / 4 == cell / 4 || other % 4 == cell % 4))) {
        fill(cells, cell + 1, squares);
      }
    }
  }

  /** Of a 4×4 board. */
  static int countSquares(Puzzle puzzle) {
    return (int)
        LATIN_SQUARES.stream().filter(square -> puzzle.isSolvedBy(new Solution(square))).count();
  }

  /** Mostly a square that solves a board, if there is one. */
  private static byte[] square(SplittableRandom random, Puzzle blank) {
    List<byte[]> fitting =
        LATIN_SQUARES.stream().filter(square -> blank.isSolvedBy(new Solution(square))).toList();
    List<byte[]> squares = fitting.isEmpty() || random.nextInt(4) == 0 ? LATIN_SQUARES : fitting;
    return squares.get(random.nextInt(squares.size()));
  }

  private static String givens(SplittableRandom random, byte[] square, double most) {
    double share = random.nextDouble(most);
    return IntStream.range(0, 16)
        .mapToObj(cell -> random.nextDouble() < share ? "" + square[cell] : ".")
        .collect(joining("", ":givens=", ""));
  }

  static Puzzle diagonal(SplittableRandom random) {
    byte[] square = square(random, Puzzle.parse("diagonal:4x4:regions=2x2"));
    return Puzzle.parse("diagonal:4x4" + givens(random, square, 0.5) + ":regions=2x2");
  }

  static Puzzle jigsaw(SplittableRandom random) {
    String rules =
        ":regions="
            + REGIONS.get(random.nextInt(REGIONS.size()))
            + (random.nextInt(4) == 0 ? ":diagonal" : "");
    return Puzzle.parse(
        "jigsaw:4x4"
            + givens(random, square(random, Puzzle.parse("jigsaw:4x4" + rules)), 0.7)
            + rules);
  }

  /** Cages that grow to the right and down, with the clue that a function gives their digits. */
  private static String cages(
      SplittableRandom random, byte[] square, Function<int[], String> clue) {
    int[] labels = new int[16];
    double growth = random.nextDouble(0.3, 0.85);
    for (int cell = 0; cell < 16; cell++) {
      int other = random.nextBoolean() ? cell - 4 : cell % 4 == 0 ? -1 : cell - 1;
      labels[cell] = other >= 0 && random.nextDouble() < growth ? labels[other] : cell;
    }
    return IntStream.of(labels).mapToObj(Integer::toHexString).collect(joining("", ":cages=", ""))
        + IntStream.range(0, 16)
            .mapToObj(
                first ->
                    labels[first] != first
                        ? "."
                        : clue.apply(
                            IntStream.range(0, 16)
                                .filter(cell -> labels[cell] == first)
                                .map(cell -> square[cell])
                                .toArray()))
            .collect(joining("_", ":clues=", ""));
  }

  static Puzzle killer(SplittableRandom random) {
    String regions = ":regions=" + (random.nextInt(4) == 0 ? REGIONS.get(0) : BOXES);
    String diagonal = random.nextInt(5) == 0 ? ":diagonal" : "";
    byte[] square = square(random, Puzzle.parse("jigsaw:4x4" + regions + diagonal));
    return Puzzle.parse(
        "killer:4x4"
            + givens(random, square, 0.05)
            + regions
            + cages(random, square, digits -> "" + IntStream.of(digits).sum())
            + diagonal);
  }

  static Puzzle kenKen(SplittableRandom random) {
    byte[] square = LATIN_SQUARES.get(random.nextInt(LATIN_SQUARES.size()));
    return Puzzle.parse("kenken:4x4" + cages(random, square, digits -> arithmetic(random, digits)));
  }

  private static String arithmetic(SplittableRandom random, int[] digits) {
    int high = IntStream.of(digits).max().orElseThrow();
    int low = IntStream.of(digits).min().orElseThrow();
    int operation = random.nextInt(digits.length == 2 ? 4 : 2);
    int[] results = {
      IntStream.of(digits).sum(),
      IntStream.of(digits).reduce(1, (a, b) -> a * b),
      high - low,
      high / low
    };
    return results[operation]
        + (random.nextInt(25) == 0 ? 1 : 0)
        + (random.nextInt(4) == 0 ? "" : "+x-/".substring(operation, operation + 1));
  }

  /** Two rows of two white cells, of which some sums are not told or are wrong. */
  static Puzzle kakuro(SplittableRandom random) {
    int[] digits =
        random
            .ints(4, 1, 5)
            .map(digit -> digit > 2 && random.nextBoolean() ? digit + 5 : digit)
            .toArray();
    Object[] sums =
        IntStream.of(
                digits[0] + digits[2],
                digits[1] + digits[3],
                digits[0] + digits[1],
                digits[2] + digits[3])
            .mapToObj(sum -> random.nextInt(5) == 0 ? "" : "" + sum)
            .toArray();
    return Puzzle.parse("kakuro:3x3:clues=/_%s/_%s/_/%s_._._/%s_._.".formatted(sums));
  }

  static int countFillings(Puzzle puzzle) {
    return (int)
        IntStream.range(1111, 10_000)
            .mapToObj(
                n ->
                    new Solution(
                        new byte[] {
                          (byte) (n / 1000),
                          (byte) (n / 100 % 10),
                          (byte) (n / 10 % 10),
                          (byte) (n % 10)
                        }))
            .filter(puzzle::isSolvedBy)
            .count();
  }
}
