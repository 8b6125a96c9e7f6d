package org.puzzlemill.solver.puzzles.notation;

import java.util.Arrays;
import java.util.List;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Writes a file for puzz.link's editor, in the parts that a {@link PzprFile} reads. */
public final class PzprWriter {
  private final Lattice lattice;
  private final StringBuilder text = new StringBuilder();
  private boolean isRevised;

  /** For a board with this lattice of cells. */
  public PzprWriter(Lattice lattice) {
    this.lattice = lattice;
  }

  /** A '?' becomes a dash, and an empty text a dot. */
  public void grid(int width, List<String> texts) {
    for (int at = 0; at < texts.size(); at++) {
      String cell = texts.get(at).equals("?") ? "-" : texts.get(at);
      text.append(cell.isEmpty() ? "." : cell).append((at + 1) % width == 0 ? " \n" : " ");
    }
  }

  public void cells(List<String> texts) {
    grid(lattice.width(), texts);
  }

  public void number(int number) {
    text.append(number).append('\n');
  }

  /** The number of rooms, and then each cell's room. */
  public void rooms(int[] labels) {
    number(Arrays.stream(labels).max().orElse(-1) + 1);
    cells(Clues.texts(labels));
  }

  /** A number for each edge of a lattice. */
  public void edges(Lattice points, int[] numbers) {
    List<String> texts = Clues.texts(numbers);
    grid(points.width() - 1, texts.subList(0, points.horizontalEdges()));
    grid(points.width(), texts.subList(points.horizontalEdges(), texts.size()));
  }

  /** Makes it a file of the second version. */
  public void revise() {
    isRevised = true;
  }

  public String finish(String genre) {
    String head = (isRevised ? "pzprv3.1\n" : "pzprv3\n") + genre + "\n" + lattice.height() + "\n";
    return head + (genre.equals("sudoku") ? "" : lattice.width() + "\n") + text;
  }
}
