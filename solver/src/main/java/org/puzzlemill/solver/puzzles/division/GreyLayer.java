package org.puzzlemill.solver.puzzles.division;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.layers.MarkLayer;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;

/** The grey cells of a Double Choco. It reads and writes the numbers too. */
final class GreyLayer extends MarkLayer {
  private final NumberLayer numbers;

  GreyLayer(NumberLayer numbers) {
    super("grey", "", Form.PLATE);
    this.numbers = numbers;
  }

  /** A grey cell has a g, an x or a #, alone or with its number. */
  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    List<String> rest =
        cells.stream().map(text -> text.replaceFirst("^[gGxX#]|[gGxX#]$", "")).toList();
    return marking(board, cell -> !rest.get(cell).equals(cells.get(cell)))
        .read(numbers.name(), rest);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] bits = link.bits();
    return numbers.with(marking(board, cell -> bits[cell] == 1), link.numbers(bits.length));
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.bits(bits(board)).numbers(numbers.values(board));
    return true;
  }

  /** A grey cell starts with a dash there. */
  @Override
  protected Board readFile(Board board, PzprFile file) {
    List<String> cells = file.cells();
    return marking(board, cell -> cells.get(cell).matches("[-?].*"))
        .read(numbers.name(), cells.stream().map(text -> text.replaceFirst("^[-?]", "")).toList());
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(
        IntStream.range(0, board.lattice().points())
            .mapToObj(
                cell -> (board.has(this, cell) ? "-" : "") + Clues.text(numbers.at(board, cell)))
            .toList());
    return true;
  }
}
