package org.puzzlemill.solver.puzzles.variants;

import java.util.Collection;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.digits.LatinGenre;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.ChessRule;
import org.puzzlemill.solver.puzzles.variants.types.DisjointGroups;
import org.puzzlemill.solver.puzzles.variants.types.ExtraRegion;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.sudoku.Boxes;

/** The rules of a whole Sudoku that a user can add by their names. */
public final class GlobalRules {
  private GlobalRules() {}

  /** A puzzle that is no Sudoku passes the rules over. */
  public static Puzzle added(Puzzle puzzle, Collection<NamedRule> rules) {
    boolean isDiagonal = puzzle instanceof Board board && LatinGenre.DIAGONAL.isSet(board);
    if (!VariantBuilder.takes(puzzle.kind())
        || rules.stream()
            .allMatch(rule -> !rule.isOfSudoku() || (rule == NamedRule.DIAGONAL && isDiagonal))) {
      return puzzle;
    }
    VariantBuilder builder = VariantBuilder.of(puzzle);
    rules.forEach(rule -> add(rule, builder));
    return builder.puzzle();
  }

  public static void add(NamedRule rule, VariantBuilder builder) {
    switch (rule) {
      case DIAGONAL -> builder.addDiagonals();
      case ANTIKNIGHT -> builder.add(ChessRule.KNIGHT.on(new int[0]));
      case ANTIKING -> builder.add(ChessRule.KING.on(new int[0]));
      case NONCONSECUTIVE -> builder.addNegative(NegativeRule.CONSECUTIVE);
      case NEGATIVERATIO -> builder.addNegative(NegativeRule.RATIO);
      case NEGATIVEXV -> builder.addNegative(NegativeRule.XV);
      case DISJOINTGROUPS -> addDisjointGroups(builder);
      case WINDOKU -> addWindows(boxes(rule, builder.grid()), builder);
      default -> {}
    }
  }

  private static Boxes boxes(NamedRule rule, SudokuGrid grid) {
    return RegionLayer.boxes(grid.lattice(), grid.regions())
        .orElseThrow(
            () ->
                BadInputException.unsupported(
                    Labels.of(rule),
                    "the rule " + Labels.of(rule) + " is supported only on a board with boxes"));
  }

  private static void addDisjointGroups(VariantBuilder builder) {
    Boxes boxes = boxes(NamedRule.DISJOINTGROUPS, builder.grid());
    if (boxes.rows() == SudokuGrid.boxRows(boxes.size())) {
      builder.add(DisjointGroups.TYPE.on(new int[0]));
    } else {
      DisjointGroups.groups(boxes).forEach(group -> builder.add(ExtraRegion.TYPE.on(group)));
    }
  }

  /** Windows in the shape of the boxes, one cell away from the rim and from each other. */
  static void addWindows(Boxes boxes, VariantBuilder builder) {
    for (int y = 1; y + boxes.rows() < boxes.size(); y += boxes.rows() + 1) {
      for (int x = 1; x + boxes.columns() < boxes.size(); x += boxes.columns() + 1) {
        builder.add(
            ExtraRegion.TYPE.on(
                builder
                    .grid()
                    .lattice()
                    .window(y * boxes.size() + x, boxes.columns(), boxes.rows())));
      }
    }
  }
}
