package org.puzzlemill.solver.puzzles.layers;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A label in some cells; each occurs twice. A pair is one clue, at its first cell. The ends of
 * dropped pairs may be joined in any way.
 */
public final class EndLayer extends Layer<String> {
  public EndLayer() {
    super("ends");
  }

  /**
   * By cell: its pair, counted from 0 in the order of appearance; {@link Clues#BLANK} for a blank.
   */
  public int[] pairs(Board board) {
    return board.derived(this, () -> Rooms.labels(labels(board), String::isEmpty));
  }

  /** By cell; empty for a blank. */
  private List<String> labels(Board board) {
    return IntStream.range(0, board.lattice().points())
        .mapToObj(cell -> requireNonNullElse(board.get(this, cell), ""))
        .toList();
  }

  @Override
  protected @Nullable String parse(String text) {
    return text.isEmpty() || text.equals(BLANK) ? null : text;
  }

  @Override
  protected @Nullable String unpack(Unpacker in) {
    String label = in.getText();
    return label.isEmpty() ? null : label;
  }

  @Override
  protected Board tidy(Board board) {
    for (int[] ends : Rooms.cells(pairs(board))) {
      if (ends.length != 2 && !DROPPED.equals(board.get(this, ends[0]))) {
        String times = ends.length == 1 ? "once" : ends.length + " times";
        throw new BadInputException(
            "the label '%s' occurs %s, not twice".formatted(board.get(this, ends[0]), times));
      }
    }
    return board;
  }

  @Override
  protected void draw(String label, int cell, Picture picture) {
    picture.add(Form.END, label, cell);
  }

  @Override
  protected boolean isClue(Board board, int cell, String label) {
    return !label.equals(DROPPED)
        && board.derived(EndLayer.class, () -> Rooms.cells(pairs(board))).get(pairs(board)[cell])[0]
            == cell;
  }

  @Override
  protected String nameOf(Board board, Clue<String> clue) {
    return "the pair " + clue.value();
  }

  @Override
  protected int[] cellsOf(Board board, Clue<String> clue) {
    return IntStream.of(board.places(this))
        .filter(cell -> clue.value().equals(board.get(this, cell)))
        .toArray();
  }

  @Override
  protected Stream<Edit> edits(Board old, Board now) {
    return IntStream.range(0, old.lattice().points())
        .filter(cell -> !Objects.equals(old.get(this, cell), now.get(this, cell)))
        .mapToObj(
            cell -> {
              String name = old.lattice().name(cell);
              return new Edit(
                  now.has(this, cell)
                      ? "label " + name + " as " + now.get(this, cell)
                      : "clear " + name,
                  new int[] {cell});
            });
  }

  @Override
  protected Board without(Board board, Clue<String> clue) {
    return board.with(
        this, cell -> clue.value().equals(board.get(this, cell)) ? DROPPED : board.get(this, cell));
  }

  @Override
  protected int count(Board board) {
    return board.places(this).length / 2;
  }

  @Override
  protected Board renamed(Board board) {
    return board.with(
        this,
        cell ->
            board.has(this, cell) && !DROPPED.equals(board.get(this, cell))
                ? "" + (pairs(board)[cell] + 1)
                : board.get(this, cell));
  }

  @Override
  protected Board withoutNames(Board board) {
    return renamed(board);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return read(board, Clues.texts(link.numbers(board.lattice().points())));
  }

  /**
   * A link has numbers for labels, and shows those of arukone as A, B and so on. It cannot show a
   * dropped pair.
   */
  private Optional<int[]> numbers(Board board) {
    List<String> labels = labels(board).stream().filter(label -> !label.isEmpty()).toList();
    boolean areNumbers = labels.stream().allMatch(label -> label.matches("0|[1-9]\\d{0,2}"));
    boolean areCapitals = labels.stream().allMatch(label -> label.matches("[A-Z]"));
    if (labels.contains(DROPPED)) {
      return Optional.empty();
    }
    int[] numbers = pairs(board).clone();
    int[] ends = board.places(this);
    for (int i = 0; i < ends.length; i++) {
      int unlessNumber = areCapitals ? labels.get(i).charAt(0) - 'A' : numbers[ends[i]];
      numbers[ends[i]] = areNumbers ? Integer.parseInt(labels.get(i)) : unlessNumber + 1;
    }
    return Optional.of(numbers);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    return numbers(board).map(link::numbers).isPresent();
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    Optional<int[]> numbers = numbers(board);
    numbers.map(Clues::texts).ifPresent(file::cells);
    return numbers.isPresent();
  }
}
