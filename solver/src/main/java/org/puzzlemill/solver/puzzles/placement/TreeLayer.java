package org.puzzlemill.solver.puzzles.placement;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.layers.MarkLayer;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;

/** The trees of a Tents puzzle. */
public final class TreeLayer extends MarkLayer {
  /**
   * A character of a link stands for a tree and up to 17 blanks after it; from this value on, for 1
   * to 18 blanks alone.
   */
  private static final int FIRST_OF_BLANKS = 18;

  TreeLayer() {
    super("trees", "xXtT1♣", Form.TREE);
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return read(
        board,
        cells.stream()
            .map(text -> isSign(text) || text.equals("🌳") ? "x" : text.equals("0") ? BLANK : text)
            .toList());
  }

  @Override
  protected int count(Board board) {
    return board.places(this).length;
  }

  /** A tree moves to a cell that touches its own. */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    int tree = chance.pick(board.lattice().touching(cell));
    return board.has(this, tree) && !board.has(this, cell)
        ? Optional.of(board.with(this, tree, null).with(this, cell, true))
        : Optional.empty();
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    BitSet trees = new BitSet();
    for (int cell = 0; cell < board.lattice().points(); ) {
      int code = LinkReader.digit(link.character(), 36);
      trees.set(cell, code < FIRST_OF_BLANKS);
      cell += 1 + code % FIRST_OF_BLANKS;
    }
    return marking(board, trees::get);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.append(
        Pattern.compile(".\\.{0,17}")
            .matcher(String.join("", texts(board)))
            .replaceAll(
                run ->
                    Integer.toString(
                        run.group().length()
                            - 1
                            + (run.group().startsWith(BLANK) ? FIRST_OF_BLANKS : 0),
                        36)));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    List<String> cells = file.cells();
    if (cells.stream().anyMatch(text -> text.matches("[2-9]"))) {
      throw BadInputException.unsupported(
          "given tents", "a Tents puzzle with given tents or grass is not supported");
    }
    return marking(board, cell -> cells.get(cell).equals("1"));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board, tree -> "1"));
    return true;
  }
}
