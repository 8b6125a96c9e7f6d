package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** No equal digits are a chess piece's move apart. */
public final class ChessRule extends GlobalRule {
  public static final ChessRule KNIGHT =
      new ChessRule("antiknight", "anti-knight", ".AntiKnight", 2);
  public static final ChessRule KING = new ChessRule("antiking", "anti-king", ".AntiKing", 1);

  private final String text;

  /** A move goes one cell one way, and so many the other. */
  private final int reach;

  private ChessRule(String label, String noun, String text, int reach) {
    super(label, noun);
    this.text = text;
    this.reach = reach;
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    DigitRelation different = rules.relation((a, b) -> a != b);
    int[][] moves = {{-1, reach}, {1, reach}, {-reach, 1}, {reach, 1}};
    for (int cell = 0; cell < grid.lattice().points(); cell++) {
      for (int[] move : List.of(moves).subList(0, 2 * reach)) {
        int other = grid.lattice().point(grid.column(cell) + move[0], grid.row(cell) + move[1]);
        if (other != Lattice.NONE) {
          rules.pair(cell, other, different);
        }
      }
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    for (int one = 0; one < grid.size() * grid.size(); one++) {
      for (int other = 0; other < one; other++) {
        if (digits.at(one) == digits.at(other)
            && Math.abs((grid.row(one) - grid.row(other)) * (grid.column(one) - grid.column(other)))
                == reach) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return text;
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
