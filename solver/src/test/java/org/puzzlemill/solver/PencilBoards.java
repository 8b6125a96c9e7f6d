package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.lines.Yajilin;

/** Small random pencil puzzles, and their solutions by brute force. */
final class PencilBoards {
  private PencilBoards() {}

  /** Most random boards have no solution, so it draws a verdict first and then waits for it. */
  static Board withAnyVerdict(Kind kind, SplittableRandom random) {
    Verdict wanted =
        List.of(Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.UNSAT).get(random.nextInt(3));
    Solver solver = new Solver(Settings.DEFAULT);
    Board puzzle;
    do {
      boolean isEdges = kind == Kind.SHIKAKU;
      int width = random.nextInt(8) == 0 ? 1 : random.nextInt(2, 5);
      int height =
          isEdges ? random.nextInt(2, width == 4 ? 3 : 4) : random.nextInt(3, width == 4 ? 4 : 5);
      puzzle =
          kind == Kind.STARBATTLE
              ? of(kind, random, 5, 5)
              : kind == Kind.MASYU || kind == Kind.YAJILIN
                  ? of(kind, random, width + 1, 4)
                  : of(kind, random, width, height);
    } while ((kind == Kind.HASHI && puzzle.answerSize() > 14)
        || solver.solve(puzzle).verdict() != wanted);
    return puzzle;
  }

  static Board of(Kind kind, SplittableRandom random, int width, int height) {
    String size = height + " " + width;
    Function<String, String> grid = choices -> grid(width, height, cell -> pick(random, choices));
    String text =
        switch (kind.toString()) {
          case "NONOGRAM" -> runs(random, width, height);
          case "AKARI" -> grid.apply("- ".repeat(16) + "x x 0 1 1 2 3");
          case "HITORI" ->
              grid(
                  width,
                  height,
                  cell ->
                      random.nextInt(12) == 0
                          ? "-"
                          : "" + random.nextInt(Math.max(width, height) + 1));
          case "NURIKABE" -> grid.apply("- ".repeat(36) + "1 2 2 3 4 5 ?");
          case "HEYAWAKE" -> rooms(random, width, height);
          case "STARBATTLE" -> " 1" + regions(random, width);
          case "SHIKAKU" -> grid.apply("- ".repeat(14) + "1 2 2 3 4 ? ?");
          case "HASHI" -> grid.apply("- ".repeat(9) + "1 2 2 3 4 ? ?");
          case "MASYU" -> grid.apply("- ".repeat(20) + "w w b");
          case "YAJILIN" -> grid.apply("- ".repeat(80) + "x 0n 0e 1s 1w 1e 1n 2s");
          default -> throw new IllegalArgumentException(kind + " is no pencil puzzle");
        };
    return parse(kind, size + text);
  }

  static Board parse(Kind kind, String text) {
    return (Board) Puzzle.parse(kind, text);
  }

  private static String pick(SplittableRandom random, String choices) {
    List<String> all = List.of(choices.split(" "));
    return all.get(random.nextInt(all.size()));
  }

  static String grid(int width, int height, IntFunction<String> cells) {
    return IntStream.range(0, width * height)
        .mapToObj(cell -> (cell % width == 0 ? "\n" : " ") + cells.apply(cell))
        .collect(joining());
  }

  /** Those of a picture; at times the rows are of one with two cells swapped. */
  private static String runs(SplittableRandom random, int width, int height) {
    List<String> cells =
        new ArrayList<>(
            random.ints((long) width * height, 0, 2).mapToObj(Integer::toString).toList());
    List<int[]> lines = new Lattice(width, height).lines();
    Function<int[], String> runs =
        line ->
            "\n0"
                + Stream.of(IntStream.of(line).mapToObj(cells::get).collect(joining()).split("0"))
                    .map(run -> " " + run.length())
                    .collect(joining());
    String columns = lines.stream().skip(height).map(runs).collect(joining());
    Collections.swap(cells, 0, random.nextBoolean() ? 0 : random.nextInt(cells.size()));
    return columns + lines.stream().limit(height).map(runs).collect(joining());
  }

  /** Rooms that grow to the right and down. */
  private static String rooms(SplittableRandom random, int width, int height) {
    int[] firsts = new int[width * height];
    for (int cell = 0; cell < firsts.length; cell++) {
      int other = random.nextBoolean() ? cell - width : cell % width == 0 ? -1 : cell - 1;
      firsts[cell] = other >= 0 && random.nextInt(6) > 0 ? firsts[other] : cell;
    }
    return grid(width, height, cell -> firsts[cell] == cell ? pick(random, "- - - - 0 1 1 2") : "-")
        + grid(width, height, cell -> "" + firsts[cell]);
  }

  /** Each cell is in a region that starts near it. Some are holes, so regions may be in pieces. */
  private static String regions(SplittableRandom random, int side) {
    int[] starts = random.ints(0, side * side).distinct().limit(side).toArray();
    return grid(
        side,
        side,
        cell ->
            random.nextInt(40) == 0
                ? "#"
                : IntStream.of(starts)
                    .boxed()
                    .min(
                        Comparator.comparingInt(
                            start ->
                                Math.abs(start % side - cell % side)
                                    + Math.abs(start / side - cell / side)))
                    .orElseThrow()
                    .toString());
  }

  /** Asks the checker of every answer; or, where those are too many, of all that could be one. */
  static int count(Board puzzle) {
    Stream<Solution> answers =
        switch (puzzle.kind().label()) {
          case "masyu", "yajilin" -> outlines(puzzle);
          case "starbattle" ->
              IntStream.range(0, 3125)
                  .mapToObj(
                      code ->
                          Solution.ofTruths(
                              25,
                              cell ->
                                  code / (int) Math.pow(5, Math.floorDiv(cell, 5)) % 5
                                      == cell % 5));
          default ->
              IntStream.range(0, 1 << puzzle.answerSize())
                  .mapToObj(
                      bits ->
                          Solution.ofTruths(
                              puzzle.answerSize(), place -> ((bits >> place) & 1) == 1));
        };
    return (int) answers.filter(puzzle::isSolvedBy).count();
  }

  /**
   * The outline of each set of the cells' corners, with every cell shaded that is neither on it nor
   * a clue.
   */
  private static Stream<Solution> outlines(Board puzzle) {
    Lattice lattice = puzzle.lattice();
    int across = lattice.width() - 1;
    return IntStream.range(0, 1 << (across * (lattice.height() - 1)))
        .mapToObj(
            inside -> {
              BitSet edges = new BitSet();
              BitSet.valueOf(new long[] {inside}).stream()
                  .flatMap(corner -> IntStream.of(lattice.square(corner % across, corner / across)))
                  .forEach(edges::flip);
              return Solution.ofTruths(
                  puzzle.answerSize(),
                  place ->
                      place < lattice.edges()
                          ? edges.get(place)
                          : !puzzle.has(Yajilin.ARROWS, place - lattice.edges())
                              && IntStream.of(lattice.edgesAt(place - lattice.edges()))
                                  .noneMatch(edges::get));
            });
  }
}
