package org.puzzlemill.solver.puzzles.lines;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.layers.ArrowCodedLayer;
import org.puzzlemill.solver.puzzles.layers.ArrowLayer;
import org.puzzlemill.solver.puzzles.layers.ArrowLayer.Arrow;
import org.puzzlemill.solver.puzzles.layers.Arrows;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * Whether each wall of a Castle Wall is inside the loop; blank for a grey one. It reads, writes and
 * draws the walls' arrows too.
 */
final class SideLayer extends ArrowCodedLayer<Boolean> {
  private final ArrowLayer arrows;

  SideLayer(ArrowLayer arrows) {
    super("sides");
    this.arrows = arrows;
  }

  @Override
  protected @Nullable Boolean parse(String text) {
    if (!Clues.isBlank(text) && !text.matches("[ox]")) {
      throw new BadInputException("is not a blank, an 'o' or an 'x'");
    }
    return Clues.isBlank(text) ? null : text.equals("o");
  }

  @Override
  protected String spell(Boolean isInside) {
    return isInside ? "o" : "x";
  }

  @Override
  protected String inWords(Boolean isInside) {
    return isInside ? "white" : "black";
  }

  @Override
  protected String nameOf(Board board, Clue<Boolean> clue) {
    return "the " + inWords(clue.value()) + " of the wall at " + board.lattice().name(clue.place());
  }

  /** A colour makes its cell a wall. */
  @Override
  protected Board tidy(Board board) {
    return board.with(
        arrows,
        cell ->
            board.has(this, cell) && !board.has(arrows, cell)
                ? Arrow.UNTOLD
                : board.get(arrows, cell));
  }

  @Override
  protected int count(Board board) {
    return 0;
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addRegions(cell -> board.has(arrows, cell) ? 1 + cell : 0);
    for (int cell : board.places(arrows)) {
      Boolean isInside = board.get(this, cell);
      String text = ArrowLayer.look(requireNonNull(board.get(arrows, cell)));
      picture.add(isInside == null ? Form.PLATE : isInside ? Form.TEXT : Form.BLOCK, text, cell);
    }
  }

  /** A wall's text may end with its colour. */
  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    List<String> colours =
        cells.stream()
            .map(text -> text.matches(".*[oxOX]") ? text.substring(text.length() - 1) : "")
            .toList();
    return read(board, colours.stream().map(colour -> colour.toLowerCase(Locale.ROOT)).toList())
        .read(
            arrows.name(),
            IntStream.range(0, cells.size())
                .mapToObj(
                    cell ->
                        cells
                            .get(cell)
                            .substring(0, cells.get(cell).length() - colours.get(cell).length()))
                .toList());
  }

  @Override
  protected boolean hasMarks() {
    return true;
  }

  /** The site has 0 for grey, 1 for white and 2 for black. */
  @Override
  protected Board with(Board board, Arrows all) {
    return arrows
        .with(board, all)
        .with(this, cell -> all.marks()[cell] == 0 ? null : all.marks()[cell] == 1);
  }

  @Override
  protected Arrows of(Board board) {
    return arrows.of(
        board,
        texts(board, isInside -> isInside ? "1" : "2").stream()
            .mapToInt(text -> Math.max(0, Clues.parse(text)))
            .toArray());
  }
}
