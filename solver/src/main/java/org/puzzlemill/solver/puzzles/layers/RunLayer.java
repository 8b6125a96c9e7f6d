package org.puzzlemill.solver.puzzles.layers;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** The lengths of the runs in each row, and then in each column. A blank line has been dropped. */
public final class RunLayer extends Layer<List<Integer>> {
  /** No link has a longer run, and a line's weighted messages take its square. */
  private static final int MAX_SIDE = 255;

  private static final Pattern GAP = Pattern.compile("[\\s\\p{Z},;]++");

  public RunLayer() {
    super("runs");
  }

  /** Links and files have room for as many runs as fit a line. */
  private static int slots(int length) {
    return (length + 1) / 2;
  }

  @Override
  protected int places(Lattice cells) {
    if (Math.max(cells.width(), cells.height()) > MAX_SIDE) {
      throw new BadInputException("a Nonogram's side is over the limit of 255 cells");
    }
    return cells.height() + cells.width();
  }

  @Override
  public @Nullable List<Integer> parse(String line) {
    return line.equals(DROPPED) ? null : runs(Stream.of(GAP.split(line, Lattice.MAX_CELLS)));
  }

  /** Blanks and zeros are no runs. */
  private static List<Integer> runs(Stream<String> texts) {
    return texts.map(RunLayer::run).filter(run -> run > 0).toList();
  }

  private static int run(String text) {
    int run = Clues.parse(text);
    if (run < Clues.BLANK) {
      throw new BadInputException(
          Text.quote(text)
              + " is not the length of a run; colours and runs not told are not supported");
    }
    return run;
  }

  private List<String> textsOf(Board board, int line) {
    List<Integer> runs = board.get(this, line);
    return runs == null ? List.of(DROPPED) : runs.stream().map(Object::toString).toList();
  }

  /** A line of text for each column, and then for each row. */
  public Stream<List<String>> rowsOf(Board board) {
    int lines = places(board.lattice());
    return IntStream.range(0, lines)
        .mapToObj(i -> textsOf(board, (board.lattice().height() + i) % lines))
        .map(texts -> texts.isEmpty() ? List.of("0") : texts);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    int rows = board.lattice().height();
    IntStream.range(0, places(board.lattice()))
        .forEach(
            line ->
                picture.addMargin(
                    line < rows ? Direction.LEFT : Direction.UP,
                    line < rows ? line : line - rows,
                    textsOf(board, line)));
    picture.addGuides(5);
  }

  @Override
  protected int[] cellsOf(Board board, Clue<List<Integer>> clue) {
    return board.lattice().lines().get(clue.place());
  }

  @Override
  protected String inWords(List<Integer> runs) {
    return runs.isEmpty() ? "0" : runs.stream().map(Object::toString).collect(joining(" "));
  }

  @Override
  protected String nameOf(Board board, Clue<List<Integer>> clue) {
    int column = clue.place() - board.lattice().height();
    return (column < 0 ? "row " + (clue.place() + 1) : "column " + (column + 1)) + "'s runs";
  }

  @Override
  protected int count(Board board) {
    return board.clues(this).stream().mapToInt(clue -> clue.value().size()).sum();
  }

  @Override
  protected @Nullable List<Integer> turned(Board board, Turn turn, int line) {
    Lattice old = board.lattice();
    boolean isRow = line < turn.of(old).height();
    int source =
        turn.source(old, isRow ? line * turn.of(old).width() : line - turn.of(old).height());
    List<Integer> runs =
        board.get(
            this,
            isRow != turn.transposes()
                ? source / old.width()
                : old.height() + source % old.width());
    return runs == null || !(isRow ? turn.flipsX() : turn.flipsY())
        ? runs
        : IntStream.rangeClosed(1, runs.size())
            .mapToObj(back -> runs.get(runs.size() - back))
            .toList();
  }

  @Override
  protected Rows rows() {
    return Rows.NONE;
  }

  /** Where a line's slots stand in a list, with the one next to the board last. */
  private interface Layout {
    int[] slotsOf(Lattice cells, int line);
  }

  /** A link has each column's slots from the board outward, and then each row's. */
  private static int[] inLink(Lattice cells, int line) {
    int above = slots(cells.height());
    int beside = slots(cells.width());
    return line < cells.height()
        ? Lattice.line(cells.width() * above + (line + 1) * beside - 1, -1, beside)
        : Lattice.line((line - cells.height() + 1) * above - 1, -1, above);
  }

  private static int linkSize(Lattice cells) {
    return cells.width() * slots(cells.height()) + cells.height() * slots(cells.width());
  }

  /** A file has one grid with the slots and the cells. */
  private static int[] inFile(Lattice cells, int line) {
    int above = slots(cells.height());
    int beside = slots(cells.width());
    return line < cells.height()
        ? Lattice.line((above + line) * fileGrid(cells).width(), 1, beside)
        : Lattice.line(beside + line - cells.height(), fileGrid(cells).width(), above);
  }

  private static Lattice fileGrid(Lattice cells) {
    return new Lattice(
        slots(cells.width()) + cells.width(), slots(cells.height()) + cells.height());
  }

  private Board readSlots(Board board, List<String> texts, Layout layout) {
    return board.with(
        this,
        line -> runs(IntStream.of(layout.slotsOf(board.lattice(), line)).mapToObj(texts::get)));
  }

  /** Empty if a line is dropped, or has more runs than slots. */
  private Optional<int[]> fillSlots(Board board, int size, Layout layout) {
    int[] numbers = new int[size];
    Arrays.fill(numbers, Clues.BLANK);
    for (int line = 0; line < places(board.lattice()); line++) {
      int[] slots = layout.slotsOf(board.lattice(), line);
      List<Integer> runs = board.get(this, line);
      if (runs == null || runs.size() > slots.length) {
        return Optional.empty();
      }
      for (int back = 1; back <= runs.size(); back++) {
        numbers[slots[slots.length - back]] = runs.get(runs.size() - back);
      }
    }
    return Optional.of(numbers);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return readSlots(board, Clues.texts(link.numbers(linkSize(board.lattice()))), RunLayer::inLink);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    return fillSlots(board, linkSize(board.lattice()), RunLayer::inLink)
        .map(link::numbers)
        .isPresent();
  }

  /** A c marks a run that the player has ticked off. */
  @Override
  protected Board readFile(Board board, PzprFile file) {
    Lattice grid = fileGrid(board.lattice());
    return readSlots(
        board,
        file.grid(grid.width(), grid.height()).stream()
            .map(text -> text.startsWith("c") ? text.substring(1) : text)
            .toList(),
        RunLayer::inFile);
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    Lattice grid = fileGrid(board.lattice());
    Optional<int[]> slots = fillSlots(board, grid.points(), RunLayer::inFile);
    slots.ifPresent(numbers -> file.grid(grid.width(), Clues.texts(numbers)));
    return slots.isPresent();
  }

  @Override
  protected void pack(@Nullable List<Integer> runs, Packer out) {
    out.putNumber(runs == null ? 0 : runs.size() + 1L);
    requireNonNullElse(runs, List.<Integer>of()).forEach(run -> out.putNumber(run));
  }

  @Override
  protected @Nullable List<Integer> unpack(Unpacker in) {
    List<Integer> runs = new ArrayList<>();
    int count = in.getInt() - 1;
    while (runs.size() < count) {
      runs.add(in.getInt());
    }
    return count < 0 ? null : List.copyOf(runs);
  }
}
