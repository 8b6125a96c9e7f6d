package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Writes a file for puzz.link's editor, in the parts that a {@link PzprFile} reads. */
public final class PzprWriter {
  private record Grid(int width, List<String> texts) {}

  private final Lattice lattice;
  private final List<Grid> grids = new ArrayList<>();
  private boolean isRevised;

  /**
   * Where the cells are in the last grid that has them; and whether that still waits for them, as
   * only its margins are written.
   */
  private int[] cellsInGrid = {};

  private List<String> gridOfCells = List.of();
  private boolean isPending;

  /** For a board with this lattice of cells. */
  public PzprWriter(Lattice lattice) {
    this.lattice = lattice;
  }

  /** A '?' becomes a dash, and an empty text a dot. */
  public void grid(int width, List<String> texts) {
    grids.add(new Grid(width, texts));
  }

  /** A grid with margins, into which the next cells go from this point of it on. */
  public void framed(Lattice whole, int firstCell, List<String> texts) {
    gridOfCells = new ArrayList<>(texts);
    cellsInGrid = whole.window(firstCell, lattice.width(), lattice.height());
    grid(whole.width(), gridOfCells);
    isPending = true;
  }

  public void cells(List<String> texts) {
    if (!isPending) {
      framed(lattice, 0, texts);
    }
    isPending = false;
    IntStream.range(0, texts.size()).forEach(cell -> changeCell(cell, texts.get(cell)));
  }

  /** For a second layer in the same grid. */
  public void changeCell(int cell, String text) {
    gridOfCells.set(cellsInGrid[cell], text);
  }

  public void line(String text) {
    grid(0, List.of(text));
  }

  public void number(int number) {
    line(Integer.toString(number));
  }

  /** The number of rooms, and then each cell's room. */
  public void rooms(int[] labels) {
    number(Arrays.stream(labels).max().orElse(-1) + 1);
    grid(lattice.width(), Clues.texts(labels));
  }

  /** A number for each edge of a lattice. */
  public void edges(Lattice points, int[] numbers) {
    edges(points, Clues.texts(numbers));
  }

  public void edges(Lattice points, List<String> texts) {
    grid(points.width() - 1, texts.subList(0, points.horizontalEdges()));
    grid(points.width(), texts.subList(points.horizontalEdges(), texts.size()));
  }

  /** Makes it a file of the second version. */
  public void revise() {
    isRevised = true;
  }

  public String finish(String genre) {
    StringBuilder text =
        new StringBuilder(
            (isRevised ? "pzprv3.1\n" : "pzprv3\n") + genre + "\n" + lattice.height() + "\n");
    text.append(genre.equals("sudoku") ? "" : lattice.width() + "\n");
    for (Grid grid : grids) {
      for (int at = 0; at < grid.texts.size(); at++) {
        String cell = grid.texts.get(at).equals("?") ? "-" : grid.texts.get(at);
        text.append(cell.isEmpty() ? "." : cell)
            .append(grid.width == 0 ? "\n" : (at + 1) % grid.width == 0 ? " \n" : " ");
      }
    }
    return text.toString();
  }
}
