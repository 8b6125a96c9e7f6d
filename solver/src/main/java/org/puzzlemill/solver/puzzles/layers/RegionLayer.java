package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.sudoku.Boxes;

/** Regions, by a label in each cell. A region may be in several pieces, and a cell in none. */
public class RegionLayer extends Rooms {
  private static final String LABELS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Of one that is generated. */
  private static final int MOST_CELLS_OF_A_CAGE = 5;

  private final Form form;

  /** The regions are drawn with a {@link Form#WALL}, or as a {@link Form#CAGE}. */
  public RegionLayer(String name, Form form) {
    super(name);
    this.form = form;
  }

  /** The labels of a board's boxes. */
  public static int[] labels(Boxes boxes) {
    int size = boxes.size();
    int rows = boxes.rows();
    return IntStream.range(0, boxes.cells())
        .map(cell -> cell / size / rows * rows + cell % size / boxes.columns())
        .toArray();
  }

  /** The boxes that these labels of a board are, if they are boxes. */
  public static Optional<Boxes> boxes(Lattice cells, int[] labels) {
    int size = cells.width();
    int columns = (int) IntStream.of(labels).takeWhile(label -> label == 0).count();
    boolean isSquare = size == cells.height() && size <= Boxes.MAX_SIZE;
    if (!isSquare || columns < 2 || columns >= size || size % columns != 0) {
      return Optional.empty();
    }
    Boxes boxes = new Boxes(size / columns, columns);
    return Arrays.equals(labels(boxes), labels) ? Optional.of(boxes) : Optional.empty();
  }

  public Optional<Boxes> boxes(Board board) {
    return boxes(board.lattice(), labels(board));
  }

  @Override
  public int[] labels(Board board) {
    return values(board);
  }

  @Override
  protected Board read(Board board, List<String> texts) {
    return with(board, Rooms.labels(texts, BLANK::equals));
  }

  @Override
  protected Integer parse(String text) {
    return Integer.valueOf(text);
  }

  @Override
  protected String spell(Integer label) {
    return label < LABELS.length() ? LABELS.substring(label, label + 1) : label.toString();
  }

  @Override
  protected Board tidy(Board board) {
    return renamedFrom(0, board);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    if (form == Form.WALL) {
      picture.addRegions(cell -> at(board, cell) - Clues.UNTOLD);
    } else {
      rooms(board).forEach(cells -> picture.add(form, "", cells));
    }
  }

  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    return new RandomRooms(board.lattice(), chance)
        .recut(labels(board), cell, MOST_CELLS_OF_A_CAGE)
        .map(labels -> tidy(with(board, labels)));
  }

  /** Boxes are written as their rows and columns, such as 2x3. */
  @Override
  protected String word(Board board) {
    return boxes(board)
        .filter(any -> name().equals("regions"))
        .map(boxes -> ":regions=" + boxes.rows() + "x" + boxes.columns())
        .orElseGet(() -> super.word(board));
  }

  @Override
  protected Board readWord(Board board, String word) {
    return word.matches("\\d{1,2}x\\d{1,2}")
        ? board.read(name(), Clues.texts(labels(Boxes.parse(word))))
        : super.readWord(board, word);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return with(board, Rooms.labels(board.lattice(), link.borders()));
  }

  /** Borders cannot show a hole, or a region in several pieces. */
  private boolean fitsBorders(Board board) {
    int[] labels = labels(board);
    return Arrays.equals(labels, labels(board.lattice(), borders(board.lattice(), labels)));
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.borders(Rooms.borders(board.lattice(), labels(board)));
    return fitsBorders(board);
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return with(
        board,
        Rooms.labels(
            board.lattice(),
            file.version() > 0
                ? file.edges().stream().mapToInt(text -> text.equals("1") ? 1 : 0).toArray()
                : Rooms.borders(file)));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.rooms(labels(board));
    return fitsBorders(board);
  }
}
