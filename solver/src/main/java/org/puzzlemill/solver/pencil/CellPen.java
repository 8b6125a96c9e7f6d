package org.puzzlemill.solver.pencil;

import java.util.List;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.Text;

/**
 * Marks cells, row by row.
 *
 * @param signs the characters that stand for a mark in a stored solution
 */
public record CellPen(Lattice lattice, Ink ink, String signs) implements Pen {
  public static CellPen shading(Lattice lattice) {
    return new CellPen(lattice, Ink.SHADE, "xX#*■█");
  }

  @Override
  public int size() {
    return lattice.points();
  }

  @Override
  public Scene.Mark mark(int place) {
    return new Scene.Mark(ink, place, place);
  }

  /**
   * Beside its signs, a solution may repeat the clues. One that has no sign marks with 1 among 0.
   */
  @Override
  public Solution read(List<String> cells) {
    boolean hasSigns = cells.stream().anyMatch(this::isSign);
    if (!hasSigns
        && !cells.stream()
            .allMatch(cell -> Clues.isBlank(cell) || cell.equals("0") || cell.equals("1"))) {
      throw new BadInputException("it marks no cell with " + Text.quote(signs.substring(0, 1)));
    }
    return Solution.ofTruths(
        size(), cell -> hasSigns ? isSign(cells.get(cell)) : cells.get(cell).equals("1"));
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.CELLS;
  }

  private boolean isSign(String cell) {
    return cell.length() == 1 && signs.contains(cell);
  }
}
