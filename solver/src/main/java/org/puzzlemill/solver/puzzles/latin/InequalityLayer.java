package org.puzzlemill.solver.puzzles.latin;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.layers.IntLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A sign on some edges between cells: {@link #LESS} if the upper or left cell has the lesser digit,
 * and else {@link #GREATER}.
 */
public final class InequalityLayer extends IntLayer {
  public static final int LESS = 1;
  public static final int GREATER = 2;

  /** The letters of a link for 1 to 18 edges without a sign follow those of the two signs. */
  private static final char FIRST_IN_LINK = 'g';

  InequalityLayer() {
    super("signs");
  }

  @Override
  protected int places(Lattice cells) {
    return cells.edges();
  }

  @Override
  protected @Nullable Integer parse(String text) {
    if (!text.matches("[.lg]")) {
      throw new BadInputException("is not a blank, an l for less or a g for greater");
    }
    return text.equals(BLANK) ? null : text.equals("l") ? LESS : GREATER;
  }

  @Override
  protected String spell(Integer sign) {
    return sign == LESS ? "l" : "g";
  }

  @Override
  protected String inWords(Integer sign) {
    return sign == LESS ? "<" : ">";
  }

  @Override
  protected Board tidy(Board board) {
    return board.with(this, edge -> at(board, edge) < 0 ? null : at(board, edge));
  }

  @Override
  protected String nameOfPlace(Lattice cells, int edge) {
    return cells.nameOfEdge(edge);
  }

  @Override
  protected String nameOf(Board board, Clue<Integer> clue) {
    return "the sign "
        + board.lattice().nameOfEdge(clue.place()).replace("-", " " + inWords(clue.value()) + " ");
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Integer> clue) {
    return new int[] {board.lattice().start(clue.place()), board.lattice().end(clue.place())};
  }

  @Override
  protected Board without(Board board, Clue<Integer> clue) {
    return board.with(this, clue.place(), null);
  }

  @Override
  protected void draw(Integer sign, int edge, Picture picture) {
    int index = (picture.cells().isHorizontal(edge) ? 0 : 2) + sign - LESS;
    picture.add(
        Glyph.between(Form.SIGN, picture.cells(), "<>∧∨".substring(index, index + 1), edge));
  }

  @Override
  protected @Nullable Integer turned(Board old, Turn turn, int edge) {
    Lattice now = turn.of(old.lattice());
    Integer sign = old.get(this, turn.sourceOfEdge(old.lattice(), edge));
    boolean isReversed =
        turn.source(old.lattice(), now.start(edge)) > turn.source(old.lattice(), now.end(edge));
    return sign != null && isReversed ? Integer.valueOf(LESS + GREATER - sign) : sign;
  }

  @Override
  protected Rows rows() {
    return Rows.NONE;
  }

  private static BadInputException differences() {
    return BadInputException.unsupported(
        "minarism",
        "a Minarism is read as a Futoshiki only if it has no numbers between its cells");
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] signs = values(board);
    for (int edge = 0; edge < signs.length; ) {
      int code = link.character() - FIRST_IN_LINK;
      if (code < 0 || code > 'z' - FIRST_IN_LINK) {
        throw differences();
      }
      signs[edge] = code < 2 ? LESS + code : Clues.BLANK;
      edge += Math.max(1, code - 1);
    }
    return with(board, signs);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.append(
        Pattern.compile("\\.{1,18}|.")
            .matcher(String.join("", texts(board)))
            .replaceAll(
                run ->
                    Character.toString(
                        FIRST_IN_LINK
                            + (run.group().startsWith(BLANK)
                                ? 1 + run.group().length()
                                : "lg".indexOf(run.group())))));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    List<String> texts = file.edges();
    if (!texts.stream().allMatch(text -> text.matches("[0ab]"))) {
      throw differences();
    }
    return board.with(
        this,
        edge -> texts.get(edge).equals("0") ? null : texts.get(edge).equals("a") ? LESS : GREATER);
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.edges(
        board.lattice(),
        texts(board, sign -> sign == LESS ? "a" : "b").stream()
            .map(text -> text.equals(BLANK) ? "0" : text)
            .toList());
    return true;
  }
}
