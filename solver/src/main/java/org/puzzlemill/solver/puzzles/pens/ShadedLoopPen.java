package org.puzzlemill.solver.puzzles.pens;

import java.util.List;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/**
 * Draws a loop through cells, and shades cells. A solution has the loop's edges, and then the
 * cells.
 */
public record ShadedLoopPen(EdgePen loop, CellPen shades)
    implements Pen<ShadedLoopPen.Answer, ShadedLoopPen.Drawn> {
  public record Answer(Edges loop, BoolGrid shaded) {}

  public record Drawn(DrawnEdges loop, MarkedCells shaded) {}

  public ShadedLoopPen(Board board) {
    this(new EdgePen(board.lattice(), EdgePen.Style.LOOP), CellPen.shading(board));
  }

  private int edges() {
    return loop.cells().edges();
  }

  @Override
  public Answers answers() {
    return new Answers.Truths(edges() + loop.cells().points());
  }

  @Override
  public Answer variables(Model model) {
    return new Answer(
        loop.variables(model),
        BoolGrid.of(loop.cells(), cell -> new Bool.Literal(edges() + cell + 1)));
  }

  @Override
  public Drawn view(Solution solution) {
    int edges = edges();
    return new Drawn(
        loop.view(solution), new MarkedCells(loop.cells(), cell -> solution.isTrue(edges + cell)));
  }

  @Override
  public Glyph glyph(int place) {
    return place < edges() ? loop.glyph(place) : shades.glyph(place - edges());
  }

  @Override
  public String nameOf(int place) {
    return place < edges() ? loop.nameOf(place) : shades.nameOf(place - edges());
  }

  @Override
  public String meaning(int place) {
    return place < edges() ? loop.meaning(place) : shades.meaning(place - edges());
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.SHADED_LOOP;
  }

  /** A cell of the loop names its exits, and a shaded one is an x. */
  @Override
  public Solution read(List<String> texts) {
    Solution lines = loop.read(texts);
    IntPredicate isTrue =
        place ->
            place < edges() ? lines.isTrue(place) : texts.get(place - edges()).matches("[xX#]");
    return loop.fits(lines) ? Solution.ofTruths(answers().size(), isTrue) : botched();
  }

  @Override
  public void writeBlank(PzprWriter file) {
    shades.writeBlank(file);
    loop.writeBlank(file);
  }
}
