package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/** A Kakuro as rows of cells, as its solution alone, as a link, or as a pzprv3 file. */
final class KakuroNotation extends DigitNotation {
  private static final Pattern SUMS = Pattern.compile("[-.]?0*+(\\d*+)[,\\\\/][-.]?0*+(\\d*+)");
  private static final String LINK_NUMBERS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

  KakuroNotation(Kakuro genre) {
    super(genre);
  }

  @Override
  public boolean isToldBySolution() {
    return true;
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    return parse(Kakuro.SUMS.read(cells(link), genre), source);
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    return read(source.withText(board(file)));
  }

  /**
   * A white cell is 0, and a block a dash. Where no cell is 0, a dot is white and # or x a block.
   */
  static TextGrid cells(DigitRecord record) {
    TextGrid layers = StackedGrids.of(record.text(), 1, "the board");
    List<String> cells =
        layers.cells().stream().map(cell -> cell.matches("__+") ? Layer.BLANK : cell).toList();
    if (record.text().equals(record.source().solution())) {
      return ofSolution(layers);
    }
    boolean hasZeros = cells.contains("0");
    if (!hasZeros && record.text().matches("(?s).*(^|\\s)-(\\s|$).*")) {
      throw new BadInputException("a dash is a block, and no cell is a white 0");
    }
    if (cells.stream().noneMatch(cell -> SUMS.matcher(cell).matches())) {
      throw new BadInputException("the board has no sums, which are written as down,across");
    }
    return new TextGrid(
        layers.lattice(), cells.stream().map(cell -> clue(cell, hasZeros)).toList());
  }

  /**
   * The file has a first row and column of single sums. Its other sums are across, and then down.
   */
  private static String board(PzprFile file) {
    int width = file.lattice().width() + 1;
    List<String> cells = file.grid(width, file.lattice().height() + 1);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < cells.size(); at++) {
      String cell = cells.get(at).replace("-1", "0");
      String sums =
          at < width
              ? cell + ",0"
              : at % width == 0 ? "0," + cell : cell.replaceFirst("(.*),(.*)", "$2,$1");
      text.append(at % width == 0 ? '\n' : ' ').append(sums);
    }
    return text.toString().strip();
  }

  private static String clue(String cell, boolean hasZeros) {
    Matcher sums = SUMS.matcher(cell);
    if (sums.matches()) {
      return sums.group(1) + BlockSums.BLOCK + sums.group(2);
    }
    return cell.equals(hasZeros ? "0" : Layer.BLANK)
        ? Layer.BLANK
        : cell.matches("[.#xX*]") ? BlockSums.BLOCK : cell;
  }

  /** janko.at stores no more than the solution, as every run has its sum. */
  private static TextGrid ofSolution(TextGrid solution) {
    List<String> cells = solution.cells();
    IntUnaryOperator digit =
        cell -> cells.get(cell).matches("[1-9]") ? Integer.parseInt(cells.get(cell)) : 0;
    Lattice grid = solution.lattice();
    List<String> clues = new ArrayList<>();
    for (int cell = 0; cell < cells.size(); cell++) {
      int x = cell % grid.width();
      int y = cell / grid.width();
      if (digit.applyAsInt(cell) == 0 ? !cells.get(cell).equals(Layer.BLANK) : x == 0 || y == 0) {
        throw new BadInputException(
            "the record has no puzzle, and its solution leaves no room for a sum at "
                + grid.name(cell));
      }
      clues.add(
          digit.applyAsInt(cell) > 0
              ? Layer.BLANK
              : sum(grid, cell, Direction.DOWN, digit)
                  + BlockSums.BLOCK
                  + sum(grid, cell, Direction.RIGHT, digit));
    }
    return new TextGrid(grid, clues);
  }

  private static String sum(Lattice grid, int block, Direction way, IntUnaryOperator digit) {
    int sum =
        IntStream.of(grid.ray(block, way, cell -> digit.applyAsInt(cell) == 0)).map(digit).sum();
    return sum == 0 ? "" : "" + sum;
  }

  /**
   * The link leaves out the first row and column. It has k to z for 1 to 16 white cells, a dot for
   * a block, and two characters for a block's sums. Then come the sums of the white cells at the
   * top, and of those at the left.
   */
  private static TextGrid cells(PuzzLink link) {
    link.allowFlags("");
    String body = link.body();
    int width = link.width() + 1;
    Lattice grid = Lattice.ofBoard(width, link.height() + 1L);
    List<String> inner = new ArrayList<>();
    int at = 0;
    while (inner.size() < link.width() * link.height()) {
      char c = charAt(body, at++);
      if (c >= 'k' && c <= 'z') {
        inner.addAll(Collections.nCopies(c - 'j', Layer.BLANK));
      } else {
        inner.add(c == '.' ? BlockSums.BLOCK : sum(c) + BlockSums.BLOCK + sum(charAt(body, at++)));
      }
    }
    List<String> clues = new ArrayList<>(Collections.nCopies(grid.points(), BlockSums.BLOCK));
    for (int cell = 0; cell < link.width() * link.height(); cell++) {
      clues.set((cell / link.width() + 1) * width + cell % link.width() + 1, inner.get(cell));
    }
    for (int x = 1; x < width; x++) {
      if (clues.get(width + x).equals(Layer.BLANK)) {
        clues.set(x, sum(charAt(body, at++)) + BlockSums.BLOCK);
      }
    }
    for (int first = width; first < clues.size(); first += width) {
      if (clues.get(first + 1).equals(Layer.BLANK)) {
        clues.set(first, BlockSums.BLOCK + sum(charAt(body, at++)));
      }
    }
    if (at < body.length() && !body.substring(at).equals(".")) {
      throw new BadInputException("the link goes on past the board's sums");
    }
    return new TextGrid(grid, clues);
  }

  private static char charAt(String body, int at) {
    if (at >= body.length()) {
      throw new BadInputException("the link is cut short");
    }
    return body.charAt(at);
  }

  private static String sum(char c) {
    if (c != '-' && LINK_NUMBERS.indexOf(c) < 0) {
      throw new BadInputException("the link cannot be read at " + Text.quote("" + c));
    }
    return LINK_NUMBERS.indexOf(c) < 1 ? "" : "" + LINK_NUMBERS.indexOf(c);
  }
}
