package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/**
 * The numbers and arrows of a board, as links and files have them.
 *
 * @param numbers by cell, as {@link Clues}
 * @param codes by cell: 0 for no arrow, and the directions from 1 up
 * @param marks by cell, a further digit; empty where the genre has none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Arrows(int[] numbers, int[] codes, int[] marks) {
  /** The highest number that a link can hold. */
  public static final int MAX_NUMBER = 4095;

  /** By direction: it is written as the first, and drawn as the last. */
  private static final List<String> SIGNS = List.of("nu↑", "sd↓", "wl←", "er→");

  public static Optional<Direction> wayOf(char sign) {
    return Direction.ALL.stream()
        .filter(
            way -> SIGNS.get(Direction.ALL.indexOf(way)).indexOf(Character.toLowerCase(sign)) >= 0)
        .findFirst();
  }

  public static String letter(Direction way) {
    return SIGNS.get(Direction.ALL.indexOf(way)).substring(0, 1);
  }

  public static String sign(Direction way) {
    return SIGNS.get(Direction.ALL.indexOf(way)).substring(2);
  }

  public static int code(@Nullable Direction way) {
    return way == null ? 0 : Direction.ALL.indexOf(way) + 1;
  }

  /** For a cell that needs an arrow. */
  public Direction way(int cell, Lattice cells) {
    if (codes[cell] == 0) {
      throw new BadInputException(
          "the "
              + (numbers[cell] < 0 ? "clue" : "number")
              + " at "
              + cells.name(cell)
              + " has no arrow");
    }
    return Direction.ALL.get(codes[cell] - 1);
  }

  public static Arrows read(LinkReader link, boolean hasMarks) {
    int[] codes = new int[link.lattice().points()];
    int[] marks = new int[hasMarks ? codes.length : 0];
    return new Arrows(link.arrowNumbers(codes, marks), codes, marks);
  }

  /**
   * A clue is its arrow's code, its number and any mark, with commas between them. The site adds 4
   * to a mark that the player has ticked off.
   */
  public static Arrows read(PzprFile file, boolean hasMarks) {
    TextGrid grid = TextGrid.of(file);
    ToIntFunction<String> number =
        text ->
            text.equals(Layer.BLANK) || text.equals("0,-1,0")
                ? Clues.BLANK
                : text.matches("[0-4],(-|\\d+)" + (hasMarks ? ",[0-24-6]" : ""))
                    ? Clues.parse(text.split(",", -1)[1].replace('-', '?'))
                    : Clues.UNREADABLE;
    return new Arrows(
        grid.read(number, "a blank, or an arrow and a number"),
        grid.read(text -> text.equals(Layer.BLANK) ? 0 : text.charAt(0) - '0', ""),
        hasMarks
            ? grid.read(
                text -> text.equals(Layer.BLANK) ? 0 : (text.charAt(text.length() - 1) - '0') % 4,
                "")
            : new int[0]);
  }

  public boolean write(LinkWriter link) {
    link.coded(
        numbers,
        'a',
        cell ->
            (marks.length == 0 ? "" : marks[cell])
                + LinkWriter.arrowNumber(numbers[cell], codes[cell]));
    return true;
  }

  public boolean write(PzprWriter file) {
    file.cells(
        IntStream.range(0, numbers.length)
            .mapToObj(
                cell ->
                    numbers[cell] == Clues.BLANK
                        ? ""
                        : codes[cell]
                            + ","
                            + (numbers[cell] < 0 ? "-" : numbers[cell])
                            + (marks.length == 0 ? "" : "," + marks[cell]))
            .toList());
    return true;
  }
}
