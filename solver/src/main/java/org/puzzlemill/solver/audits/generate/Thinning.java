package org.puzzlemill.solver.audits.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Clue;

/** Drops the clues that a puzzle can do without. */
record Thinning(Assessor assessor, Chance chance) {
  /**
   * Drops clues in random order, many at a time at first. A clue stays if the puzzle would not be
   * fair without it. If the puzzle ends too hard, the last drops are undone.
   */
  Board thin(Climb.Step full) {
    int fewest = assessor.order().drawClues(chance.random());
    List<List<Clue<?>>> groups = groups(full.board());
    List<List<Clue<?>>> dropped = new ArrayList<>();
    for (int at = 0, many = 1 + groups.size() / 4; at < groups.size(); ) {
      List<List<Clue<?>>> some = groups.subList(at, Math.min(groups.size(), at + many));
      Board fewer = without(full.board(), Stream.concat(dropped.stream(), some.stream()).toList());
      boolean canGo =
          fewer.clueCount() >= fewest && assessor.isFair(new Climb.Step(fewer, full.solution()));
      dropped.addAll(canGo ? some : List.of());
      at += canGo || many == 1 ? some.size() : 0;
      many = canGo ? many : (many + 1) / 2;
    }
    int kept = dropped.size();
    while (kept > 0 && assessor.isTooHard(without(full.board(), dropped.subList(0, kept)))) {
      kept -= 1 + (dropped.size() - kept) / 8;
    }
    return without(full.board(), dropped.subList(0, Math.max(0, kept)));
  }

  private static Board without(Board board, List<List<Clue<?>>> groups) {
    return board.without(groups.stream().flatMap(List::stream).toList());
  }

  /** In random order: each clue by itself, or with its mirror image. */
  private List<List<Clue<?>>> groups(Board board) {
    List<Clue<?>> clues = assessor.design().optionalClues(board);
    Mirroring mirroring = assessor.order().mirroring();
    if (mirroring == Mirroring.NONE) {
      return IntStream.of(chance.shuffled(clues.size()))
          .mapToObj(clues::get)
          .sorted(Comparator.comparing(assessor.design()::prefers))
          .<List<Clue<?>>>map(List::of)
          .toList();
    }
    Map<Integer, List<Clue<?>>> byCell =
        clues.stream().collect(Collectors.groupingBy(clue -> board.cellsOf(clue)[0]));
    return mirroring.orbits(board.lattice(), chance.random()).stream()
        .map(
            orbit ->
                IntStream.of(orbit)
                    .mapToObj(cell -> byCell.getOrDefault(cell, List.of()))
                    .flatMap(List::stream)
                    .toList())
        .filter(group -> !group.isEmpty())
        .toList();
  }
}
