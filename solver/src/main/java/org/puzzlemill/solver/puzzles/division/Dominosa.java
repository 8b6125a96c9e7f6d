package org.puzzlemill.solver.puzzles.division;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Dominosa extends BoardGenre<Edges, DrawnEdges> {
  /** They count from 0 or from 1. A blank may be any number. */
  public static final NumberLayer NUMBERS = new NumberLayer("numbers", 0, 100);

  public Dominosa() {
    super(
        new Declaration("Dominosa", NUMBERS)
            .ruledBy(
                """
                The board is cut into dominoes, so that each pair of numbers is on exactly one.
                """)
            .writtenAs(
                "The numbers count from 0 or from 1. A solution has a label for each domino.")
            .alsoCalled("Dominos", "Dominoes")
            .usuallySized(8, 7)
            .symmetric()
            .renaming(NUMBERS));
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.BORDERS);
  }

  @Override
  protected void rules(Board board, Edges borders, Model model) {
    Lattice cells = board.lattice();
    IntStream.range(0, cells.points())
        .forEach(cell -> model.require(borders.around(cell).not().count().is(1)));
    int[] numbers = NUMBERS.values(board);
    Map<Integer, IntStream.Builder> places = new TreeMap<>();
    for (int edge = 0; edge < cells.edges(); edge++) {
      int low = Math.min(numbers[cells.start(edge)], numbers[cells.end(edge)]);
      if (low >= 0) {
        places
            .computeIfAbsent(
                1000 * low + numbers[cells.start(edge)] + numbers[cells.end(edge)],
                pair -> IntStream.builder())
            .add(edge);
      }
    }
    boolean isWhole = board.places(NUMBERS).length == cells.points();
    places
        .values()
        .forEach(
            edges ->
                model.require(
                    borders.at(edges.build().toArray()).not().count().between(isWhole ? 1 : 0, 1)));
    model.require(!isWhole || 2 * places.size() == cells.points());
    model.promiseMinimalAnswers();
  }

  /** A number is its own unless its domino repeats an earlier one. */
  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Patches dominoes = borders.parted();
    check.everyCell("each piece is a domino", cell -> dominoes.size(cell) == 2);
    Set<Set<Integer>> pairs = new HashSet<>();
    BitSet repeats = new BitSet();
    for (int cell : board.places(NUMBERS)) {
      int first = dominoes.first(cell);
      repeats.set(
          cell,
          first != cell
              && board.has(NUMBERS, first)
              && !pairs.add(
                  Set.copyOf(List.of(NUMBERS.at(board, first), NUMBERS.at(board, cell)))));
    }
    check.clues(NUMBERS, cell -> repeats.get(cell) ? null : board.get(NUMBERS, cell));
  }

  /** How many different numbers a whole set has that fills the board. */
  private static int setSize(Lattice cells) {
    int size = (int) Math.sqrt(cells.points());
    if (size * (size + 1) != cells.points()) {
      throw new BadInputException(
          "no whole set of dominoes fills "
              + cells.points()
              + " cells; a board for one is like 8x7");
    }
    return size;
  }

  @Override
  protected Board wellFormed(Board board) {
    int least = board.clues(NUMBERS).stream().anyMatch(clue -> clue.value() == 0) ? 0 : 1;
    int most = least + setSize(board.lattice()) - 1;
    board
        .clues(NUMBERS)
        .forEach(clue -> NumberLayer.requireWithin(least, most, clue.value(), board, clue.place()));
    return board;
  }

  /** The set is dealt out, and then two dominoes trade their numbers. */
  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    int size = setSize(cells);
    Function<DrawnEdges, int[]> dominoes =
        borders ->
            IntStream.range(0, cells.edges()).filter(edge -> borders.on(edge) == 0).toArray();
    return usual
        .keeping(NUMBERS)
        .marking(0.75)
        .furnishedBy(
            (sketch, borders, chance) -> {
              int[] numbers = new int[cells.points()];
              int[] pairs =
                  IntStream.range(0, size * size)
                      .filter(pair -> pair / size <= pair % size)
                      .toArray();
              int[] edges = chance.shuffled(dominoes.apply(borders));
              for (int at = 0; at < edges.length; at++) {
                int first = chance.happens(0.5) ? cells.start(edges[at]) : cells.end(edges[at]);
                numbers[first] = pairs[at] / size;
                numbers[cells.across(edges[at], first)] = pairs[at] % size;
              }
              return NUMBERS.with(sketch, numbers);
            })
        .variedBy(
            (board, borders, cell, chance) -> {
              int own =
                  IntStream.of(cells.edgesAt(cell))
                      .filter(edge -> borders.on(edge) == 0)
                      .findFirst()
                      .orElseThrow();
              int other = chance.pick(dominoes.apply(borders));
              Map<Integer, Integer> sources =
                  new HashMap<>(
                      Map.of(cell, cells.start(other), cells.across(own, cell), cells.end(other)));
              Map.copyOf(sources).forEach((to, from) -> sources.put(from, to));
              return Optional.of(
                  board.with(
                      NUMBERS, each -> board.get(NUMBERS, sources.getOrDefault(each, each))));
            });
  }
}
