package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.constraints.Seeds;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** A number in some cells. */
public final class NumberLayer extends IntLayer {
  /** How a link spells the numbers; see {@link LinkReader}. */
  public enum Codec {
    ANY_SIZE,
    UP_TO_FOUR,
    DENSE,
    /**
     * Neither a link nor a file has this layer, so they can hold only a board on which it is blank.
     */
    NONE
  }

  private final int least;
  private final int most;
  private Form form = Form.TEXT;
  private Codec codec = Codec.ANY_SIZE;
  private String untoldSigns = "";
  private String untoldInFiles = "?";
  private boolean marksCell;
  private boolean isLettered;
  private boolean followsMargins;
  private UnaryOperator<String> ofRows = UnaryOperator.identity();

  /** Where the least is above 0, a text may have a 0 for a blank. */
  public NumberLayer(String name, int least, int most) {
    super(name);
    this.least = least;
    this.most = most;
  }

  public NumberLayer drawnAs(Form other) {
    form = other;
    return this;
  }

  public NumberLayer linkedAs(Codec other) {
    codec = other;
    return this;
  }

  /**
   * A cell counts even without its number, which is then {@link Clues#UNTOLD}. Texts have a '?'
   * there, or one of these signs. Otherwise a '?' is a blank.
   */
  public NumberLayer orUntold(String signs) {
    untoldSigns = "?" + signs;
    marksCell = true;
    return this;
  }

  /**
   * A clue may still be told by a '?'. But it can stand in any cell, and leaves nothing if it is
   * dropped.
   */
  public NumberLayer inAnyCell() {
    marksCell = false;
    return this;
  }

  /** A file has this text for a number that is not told. */
  public NumberLayer filingUntoldAs(String text) {
    untoldInFiles = text;
    return this;
  }

  /** Its numbers are written as a, b, c. */
  public NumberLayer lettered() {
    isLettered = true;
    return this;
  }

  /**
   * A link may end before it. A file has its numbers after a q, as the player's own stand in the
   * same grid.
   */
  public NumberLayer withinMargins() {
    followsMargins = true;
    return this;
  }

  /**
   * For a grid that it shares with another layer: the function gives its own part of a cell's text.
   */
  public NumberLayer readingPart(UnaryOperator<String> part) {
    ofRows = part;
    return this;
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return read(board, cells.stream().map(ofRows).toList());
  }

  @Override
  protected Board without(Board board, Clue<Integer> clue) {
    return marksCell ? super.without(board, clue) : board.with(this, clue.place(), null);
  }

  @Override
  protected String spell(Integer number) {
    return isLettered ? Clues.letter(number) : super.spell(number);
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return codec == Codec.NONE
        ? board
        : followsMargins
            ? read(
                board,
                file.cells().stream()
                    .map(text -> text.startsWith("q") ? text.substring(1) : "")
                    .toList())
            : read(
                board,
                TextGrid.of(file).cells().stream()
                    .map(text -> text.equals(untoldInFiles) ? "?" : text)
                    .toList());
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    if (codec == Codec.NONE) {
      return board.places(this).length == 0;
    }
    file.cells(
        texts(
            board, number -> (followsMargins ? "q" : "") + (number < 0 ? untoldInFiles : number)));
    return true;
  }

  public boolean tellsAll(Board board) {
    return Arrays.stream(values(board)).noneMatch(value -> value == Clues.UNTOLD);
  }

  /** The cells as seeds of regions, whose sizes the numbers are. */
  public Seeds seeds(Board board) {
    int[] cells = board.places(this);
    int[] sizes = new int[cells.length];
    Arrays.setAll(sizes, seed -> at(board, cells[seed]));
    return new Seeds(cells, sizes);
  }

  @Override
  protected @Nullable Integer parse(String cell) {
    // Some of janko.at's rows end in the rest of an HTML tag.
    String text =
        cell.length() > 2 && cell.endsWith("\">") ? cell.substring(0, cell.length() - 2) : cell;
    int number =
        text.length() == 1 && untoldSigns.contains(text)
            ? Clues.UNTOLD
            : isLettered ? Clues.parseLetter(text) : Clues.parse(text);
    if (number == Clues.UNREADABLE && untoldSigns.isEmpty()) {
      throw new BadInputException("is not a blank or a number");
    } else if (number == Clues.UNREADABLE) {
      char sign = untoldSigns.charAt(Math.min(1, untoldSigns.length() - 1));
      throw new BadInputException("is not a blank, a number or '" + sign + "'");
    }
    return number == Clues.BLANK || (number == 0 && least > 0) ? null : number;
  }

  @Override
  protected Board tidy(Board board) {
    boolean hasUntold = false;
    for (int cell : board.places(this)) {
      hasUntold |= at(board, cell) == Clues.UNTOLD;
      if (at(board, cell) >= 0) {
        requireWithin(least, most, at(board, cell), board, cell);
      }
    }
    return hasUntold && untoldSigns.isEmpty()
        ? board.with(this, cell -> at(board, cell) < 0 ? null : at(board, cell))
        : board;
  }

  /** Refuses a cell's number that is out of range. */
  public static void requireWithin(int least, int most, int number, Board board, int cell) {
    if (number < least || number > most) {
      String limit = number < least ? "below " + least : "above " + most;
      throw new BadInputException(
          "the clue %s at %s is %s".formatted(number, board.lattice().name(cell), limit));
    }
  }

  @Override
  protected void draw(Integer number, int cell, Picture picture) {
    picture.add(
        form,
        number < 0 && (form == Form.BLOCK || untoldSigns.contains("○")) ? "" : Clues.text(number),
        cell);
  }

  /**
   * A share of the cells get a number that is not told. If they stand apart, no two share a side.
   */
  public Board scattered(Board board, double share, boolean standApart, Chance chance) {
    Lattice cells = board.lattice();
    BitSet chosen = new BitSet();
    for (int cell : chance.shuffled(cells.points())) {
      if (chosen.cardinality() < share * cells.points()
          && !(standApart && IntStream.of(cells.neighbours(cell)).anyMatch(chosen::get))) {
        chosen.set(cell);
      }
    }
    return board.with(this, cell -> chosen.get(cell) ? Clues.UNTOLD : null);
  }

  /** Where a number also marks its cell, no further cell gets one. */
  @Override
  protected @Nullable Integer settled(Board board, int cell, @Nullable Integer workedOut) {
    return !marksCell || board.has(this, cell) ? workedOut : null;
  }

  /**
   * A mark comes, or moves here from a cell that touches this one. Any other number becomes that of
   * another cell.
   */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    if (!marksCell) {
      Integer other = board.get(this, chance.below(board.lattice().points()));
      return Optional.ofNullable(other)
          .filter(any -> form != Form.GIVEN)
          .map(number -> board.with(this, cell, number));
    }
    int[] near =
        IntStream.of(board.lattice().touching(cell))
            .filter(other -> board.has(this, other))
            .toArray();
    Board fewer =
        near.length == 0 || chance.happens(0.2) ? board : board.with(this, chance.pick(near), null);
    return board.has(this, cell)
        ? Optional.empty()
        : Optional.of(fewer.with(this, cell, Clues.UNTOLD));
  }

  @Override
  protected Board renamed(Board board) {
    return renamedFrom(1, board);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return followsMargins && link.isAtEnd()
        ? board
        : with(
            board,
            switch (codec) {
              case ANY_SIZE -> link.numbers(board.lattice().points());
              case UP_TO_FOUR -> link.smallNumbers(board.lattice().points());
              case DENSE -> link.denseNumbers();
              case NONE -> values(board);
            });
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    if (followsMargins && board.places(this).length == 0) {
      return true;
    }
    switch (codec) {
      case ANY_SIZE -> link.numbers(values(board));
      case UP_TO_FOUR -> link.smallNumbers(values(board));
      case DENSE -> link.denseNumbers(values(board));
      case NONE -> {
        return board.places(this).length == 0;
      }
    }
    return true;
  }
}
