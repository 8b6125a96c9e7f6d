package org.puzzlemill.solver.puzzles.pens;

import java.util.Collections;
import java.util.List;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/**
 * Marks cells, row by row.
 *
 * @param signs the characters that stand for a mark in a stored solution
 * @param state what a marked cell has or is, in words
 */
public record CellPen(Lattice cells, Form form, String signs, String state)
    implements Pen<BoolGrid, MarkedCells> {
  public static CellPen shading(Board board) {
    return new CellPen(board.lattice(), Form.SHADE, "xX#*■█", "is shaded");
  }

  @Override
  public Answers answers() {
    return new Answers.Truths(cells.points());
  }

  @Override
  public BoolGrid variables(Model model) {
    return BoolGrid.of(cells, cell -> new Bool.Literal(cell + 1));
  }

  @Override
  public MarkedCells view(Solution solution) {
    return new MarkedCells(cells, solution::isTrue);
  }

  @Override
  public Glyph glyph(int cell) {
    return Glyph.in(form, cells, "", cell);
  }

  @Override
  public String nameOf(int cell) {
    return cells.name(cell);
  }

  @Override
  public String meaning(int cell) {
    return nameOf(cell) + " " + state;
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.CELLS;
  }

  /**
   * Beside its signs, a solution may repeat the clues. One that has no sign marks with 1 among 0.
   */
  @Override
  public Solution read(List<String> texts) {
    boolean hasSigns = texts.stream().anyMatch(this::isSign);
    if (!hasSigns
        && !texts.stream()
            .allMatch(text -> Clues.isBlank(text) || text.equals("0") || text.equals("1"))) {
      throw new BadInputException("it marks no cell with " + Text.quote(signs.substring(0, 1)));
    }
    return Solution.ofTruths(
        texts.size(), cell -> hasSigns ? isSign(texts.get(cell)) : texts.get(cell).equals("1"));
  }

  private boolean isSign(String text) {
    return text.length() == 1 && signs.contains(text);
  }

  @Override
  public void writeBlank(PzprWriter file) {
    file.cells(Collections.nCopies(cells.points(), Layer.BLANK));
  }
}
