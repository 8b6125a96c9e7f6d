package org.puzzlemill.solver.puzzles.board;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * One sort of thing on a board, such as numbers in cells, or rooms. It has a value or a blank at
 * each of its places, which by default are the cells.
 *
 * <p>A layer reads and writes its values in every form, turns them, draws them, and names those
 * that are clues. A subclass must say how one value is read; all else has a default. A layer does
 * not change once its genre is made.
 */
public abstract class Layer<C> {
  public static final String BLANK = ".";

  /** Stands for a clue that was dropped, where a '?' could be a label. */
  public static final String DROPPED = "??";

  /** Where a record that has rows of cells gives a layer. */
  public enum Rows {
    CLUES,
    ROOMS,
    /** A grid with a row and a column more than the board. */
    CORNERS,
    NONE
  }

  private final String name;
  private final @Nullable C untold;

  /** The name stands before its values in a one-line form. */
  protected Layer(String name) {
    this(name, null);
  }

  /** A dropped clue leaves the value {@code untold}, or a blank if that is null. */
  protected Layer(String name, @Nullable C untold) {
    this.name = name;
    this.untold = untold;
  }

  public final String name() {
    return name;
  }

  /**
   * Null for a blank. For any other text it throws a {@link BadInputException} such as "is no
   * number".
   */
  protected abstract @Nullable C parse(String text);

  protected String spell(C value) {
    return value.toString();
  }

  protected void draw(C value, int place, Picture picture) {}

  protected int places(Lattice cells) {
    return cells.points();
  }

  /** Checks a board that has been read, and gives equal boards equal values. */
  protected Board tidy(Board board) {
    return board;
  }

  protected void draw(Board board, Picture picture) {
    for (int place : board.places(this)) {
      draw(requireNonNull(board.get(this, place)), place, picture);
    }
  }

  // Clues.

  /** Whether a place that is not blank has a clue, which can be dropped. */
  protected boolean isClue(Board board, int place, C value) {
    return !value.equals(untold);
  }

  protected String nameOf(Board board, Clue<C> clue) {
    return "the " + spell(clue.value()) + " at " + nameOfPlace(board.lattice(), clue.place());
  }

  protected String nameOfPlace(Lattice cells, int place) {
    return cells.name(place);
  }

  /** The board with what is left of a clue. Every solution stays one. */
  protected Board without(Board board, Clue<C> clue) {
    return board.with(this, clue.place(), untold);
  }

  /** The cells that a picture marks for a clue. */
  protected int[] cellsOf(Board board, Clue<C> clue) {
    return new int[] {clue.place()};
  }

  /**
   * The other values that a setter might try at a place, beyond the one that a checker works out.
   */
  protected Stream<C> alternatives(Board board, int place) {
    return Stream.of();
  }

  /** What turns one board's values into another's, in words. */
  protected Stream<Edit> edits(Board old, Board now) {
    return IntStream.range(0, places(old.lattice()))
        .filter(place -> !Objects.equals(old.get(this, place), now.get(this, place)))
        .mapToObj(
            place -> {
              C before = old.get(this, place);
              C after = now.get(this, place);
              if (before == null) {
                return Edit.of("add", now, new Clue<>(this, place, requireNonNull(after)), "");
              }
              boolean isDropped = after == null || after.equals(untold);
              return Edit.of(
                  isDropped ? "drop" : "change",
                  old,
                  new Clue<>(this, place, before),
                  isDropped ? "" : " to " + inWords(requireNonNull(after)));
            });
  }

  /** A value for a person to read. */
  protected String inWords(C value) {
    return spell(value);
  }

  /** What a dropped clue leaves; null for a blank. */
  final @Nullable C untold() {
    return untold;
  }

  /** What it adds to the column {@code clues}. */
  protected int count(Board board) {
    return board.places(this).length;
  }

  // Generating.

  /** What a generated board has at a place for which the checker has worked out a value. */
  protected @Nullable C settled(Board board, int place, @Nullable C workedOut) {
    return workedOut;
  }

  /** The board with a small random change at a cell. Its clues are then worked out anew. */
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    return Optional.empty();
  }

  // Symmetries.

  /** What stands at a place once the board is turned. */
  protected @Nullable C turned(Board old, Turn turn, int place) {
    return old.get(this, turn.source(old.lattice(), place));
  }

  /** The board with these values renamed in the order of their appearance. */
  protected Board renamed(Board board) {
    return board;
  }

  /** The board as it counts for equality, where some values are mere names. */
  protected Board withoutNames(Board board) {
    return board;
  }

  // Texts.

  /** From a text for each place. */
  protected Board read(Board board, List<String> texts) {
    return board.with(
        this,
        place -> {
          try {
            return parse(texts.get(place));
          } catch (BadInputException e) {
            throw new BadInputException(
                Text.quote(texts.get(place))
                    + " at "
                    + nameOfPlace(board.lattice(), place)
                    + " "
                    + e.getMessage());
          }
        });
  }

  protected List<String> texts(Board board) {
    return texts(board, this::spell);
  }

  /** A text for each place, with {@link #BLANK} where it has no value. */
  protected final List<String> texts(Board board, Function<C, String> spelling) {
    List<String> texts = new ArrayList<>();
    for (int place = 0; place < places(board.lattice()); place++) {
      C value = board.get(this, place);
      texts.add(value == null ? BLANK : spelling.apply(value));
    }
    return texts;
  }

  /** How many texts {@link #read} takes. */
  protected int textCount(Lattice cells) {
    return places(cells);
  }

  /**
   * Its part of a one-line form. The texts are run together if each is one character, and else
   * joined by _.
   */
  protected String word(Board board) {
    List<String> texts = texts(board);
    return ":"
        + name
        + "="
        + String.join(texts.stream().allMatch(text -> text.length() == 1) ? "" : "_", texts);
  }

  /** From what follows the = in a one-line form. */
  protected Board readWord(Board board, String word) {
    return board.read(
        name,
        textCount(board.lattice()) == 1
            ? List.of(word)
            : List.of(word.split(word.contains("_") ? "_" : "", 0)));
  }

  protected Rows rows() {
    return Rows.CLUES;
  }

  /** From its grid of a record. */
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return read(board, cells);
  }

  /** What a record may state of this layer apart from its grids, such as the clues on one side. */
  protected List<Statement> statements() {
    return List.of();
  }

  /** From the values of each of its {@link #statements}; none for one that the record lacks. */
  protected Board readStated(Board board, List<List<String>> values, Options options) {
    return board;
  }

  /** Takes what is its own from the words that follow the size in a header. */
  protected Board readHeader(Board board, List<String> words) {
    return board;
  }

  /** The rule that a board has if this layer is not blank, where users can name it. */
  protected Optional<NamedRule> rule() {
    return Optional.empty();
  }

  /** Refuses a board that its record's fields contradict. */
  protected void compare(Board board, BoardRecord record) {}

  // The forms of puzz.link.

  protected Board readLink(Board board, LinkReader link) {
    throw new BadInputException("a link cannot hold a board's " + name);
  }

  /** Returns false if no link can hold these values. */
  protected boolean writeLink(Board board, LinkWriter link) {
    return false;
  }

  protected Board readFile(Board board, PzprFile file) {
    return read(board, TextGrid.of(file).cells());
  }

  /** Returns false if no file can hold these values. */
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board));
    return true;
  }

  // Bytes. Messages and the store keep them, so a released form must stay readable.

  protected void pack(@Nullable C value, Packer out) {
    out.putText(value == null ? "" : spell(value));
  }

  protected @Nullable C unpack(Unpacker in) {
    String text = in.getText();
    return text.isEmpty() ? null : parse(text);
  }
}
