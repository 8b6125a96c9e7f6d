package org.puzzlemill.solver.pencil;

import java.util.List;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;

/**
 * Joins cells along the edges of their lattice. One that shades has a place for each cell after
 * those.
 */
public record LoopPen(Lattice lattice, boolean shades) implements Pen {
  private static final Pattern EXITS = Pattern.compile("[nsew]{1,4}");

  @Override
  public int size() {
    return lattice.edges() + (shades ? lattice.points() : 0);
  }

  @Override
  public Scene.Mark mark(int place) {
    int cell = place - lattice.edges();
    return cell < 0
        ? new Scene.Mark(Ink.LINE, lattice.start(place), lattice.end(place))
        : new Scene.Mark(Ink.SHADE, cell, cell);
  }

  @Override
  public AnswerForm.Marks marks() {
    return shades ? AnswerForm.Marks.SHADED_LOOP : AnswerForm.Marks.LOOP;
  }

  /** A cell of the loop names its exits, such as {@code ne}; a shaded one is an x. */
  @Override
  public Solution read(List<String> cells) {
    List<String> exits =
        cells.stream().map(cell -> EXITS.matcher(cell).matches() ? cell : "").toList();
    int named = exits.stream().mapToInt(String::length).sum();
    if (named == 0) {
      throw new BadInputException("no cell names the loop's exits, as 'ne' does");
    }
    Solution lines =
        Solution.ofTruths(
            lattice.edges(),
            edge ->
                exits.get(lattice.start(edge)).contains(lattice.isHorizontal(edge) ? "e" : "s")
                    && exits
                        .get(lattice.end(edge))
                        .contains(lattice.isHorizontal(edge) ? "w" : "n"));
    return 2 * lines.truths().length != named
        ? botched()
        : Solution.ofTruths(
            size(),
            place ->
                place < lines.size()
                    ? lines.isTrue(place)
                    : cells.get(place - lines.size()).matches("[xX#]"));
  }
}
