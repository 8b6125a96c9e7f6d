package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * The game ids of Simon Tatham's Solo, where they have more rules than a Sudoku, and of his Keen.
 */
public final class Tatham {
  /** A box's rows and columns or a jigsaw's size, flags, a colon or a seed's #, and the parts. */
  private static final Pattern SOLO =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,2})(?:x(\\d{1,2})|(?=j))([jxk]++)(?:[rm]d?\\d|a)?(?:d[a-z])?([:#])([0-9a-z_]++(?:,[a-z_\\d]++){0,3})");

  /** The size, a difficulty, the cages' borders and their clues. */
  private static final Pattern KEEN =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,2})(?:d[enhxu])?m?:([a-z_][a-z_\\d]*+),((?=[amsd]\\d)[amsd\\d]++)(?!\\w)");

  private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");

  private Tatham() {}

  /** The first Solo id whose flags have this letter, and none of these others. */
  public static Optional<Word> findSolo(String text, String flag, String without) {
    Predicate<String> fits =
        flags -> flags.contains(flag) && without.chars().allMatch(c -> flags.indexOf(c) < 0);
    return Word.find(SOLO, text, id -> fits.test(id.group(3)));
  }

  public static Optional<Word> findKeen(String text) {
    return Word.find(KEEN, text);
  }

  /**
   * Empty unless the record's text is such an id. It has givens, a jigsaw's regions, cages and
   * sums.
   */
  public static Optional<Board> solo(DigitRecord record) {
    Matcher id = SOLO.matcher(record.text());
    if (!id.matches()) {
      return Optional.empty();
    }
    record.requireNoLayers();
    if (id.group(4).equals("#")) {
      throw GameId.seed("Solo");
    }
    boolean isJigsaw = id.group(3).contains("j");
    boolean isKiller = id.group(3).contains("k");
    int rows = Integer.parseInt(id.group(1));
    int columns = id.group(2) == null ? 1 : Integer.parseInt(id.group(2));
    Board board = LatinGenre.DIAGONAL.set(record.blank(rows * columns), id.group(3).contains("x"));
    Lattice grid = board.lattice();
    List<String> parts = List.of(id.group(5).split(",", -1));
    if (parts.size() != 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0)) {
      throw new BadInputException(
          "the Solo id does not have the parts that its flags '" + id.group(3) + "' ask for");
    }
    board = board.read("givens", numbers(parts.get(0), grid));
    board =
        isJigsaw
            ? board.read("regions", groups(parts.get(1), grid))
            : DigitRecord.withBoxes(board, new Boxes(rows, columns));
    if (isKiller) {
      board = board.read("cages", groups(parts.get(parts.size() - 2), grid));
      board = board.read("clues", numbers(parts.get(parts.size() - 1), grid));
    }
    return Optional.of(board);
  }

  /** Empty unless the record's text is such an id. Its clues come in the order of their cages. */
  public static Optional<Board> keen(DigitRecord record) {
    Matcher id = KEEN.matcher(record.text());
    if (!id.matches()) {
      return Optional.empty();
    }
    record.requireNoLayers();
    Board board = record.blank(Integer.parseInt(id.group(1)));
    Lattice grid = board.lattice();
    List<String> labels = groups(id.group(2), grid);
    List<int[]> cages = Rooms.cells(Rooms.labels(labels, label -> false));
    String[] texts = id.group(3).split("(?=[amsd])", 0);
    if (texts.length != cages.size()) {
      throw new BadInputException(
          "the Keen id has " + texts.length + " clues for " + cages.size() + " cages");
    }
    List<String> clues = new ArrayList<>(Collections.nCopies(grid.points(), Layer.BLANK));
    for (int i = 0; i < texts.length; i++) {
      clues.set(
          cages.get(i)[0],
          texts[i].substring(1) + "+x-/".charAt("amsd".indexOf(texts[i].charAt(0))));
    }
    return Optional.of(DigitRecord.withCages(board, labels, clues));
  }

  private static List<String> numbers(String part, Lattice grid) {
    List<String> cells = GameId.cells(part, NUMBER);
    GameId.requireCells(cells, grid.width(), grid.height());
    return cells.stream().map(cell -> cell.isEmpty() ? Layer.BLANK : cell).toList();
  }

  /**
   * Each cell's label, from the gaps between neighbours: first those within each row, then those
   * within each column, and at last a border. A letter is that many gaps that are open and then a
   * border, _ a border alone, and z 25 open gaps alone. A number repeats what it follows.
   */
  private static List<String> groups(String part, Lattice grid) {
    int size = grid.width();
    int gaps = 2 * size * (size - 1);
    int[] borders = new int[gaps];
    Arrays.fill(borders, 1);
    int at = 0;
    for (Matcher run = Pattern.compile("([a-z_])(\\d{1,4})?").matcher(part);
        run.find() && at <= gaps + 1; ) {
      char letter = run.group(1).charAt(0);
      for (int times = run.group(2) == null ? 1 : Integer.parseInt(run.group(2));
          times > 0 && at <= gaps + 1;
          times--) {
        for (int end = at + (letter == '_' ? 0 : Math.min(25, letter - 'a' + 1)); at < end; at++) {
          if (at < gaps) {
            int line = at / (size - 1);
            borders[line < size ? at : grid.down(line - size, at % (size - 1))] = 0;
          }
        }
        at += letter == 'z' ? 0 : 1;
      }
    }
    if (at != gaps + 1) {
      throw new BadInputException(
          "the game id does not spell the borders of a " + size + "x" + size + " board");
    }
    return Clues.texts(Rooms.labels(grid, borders));
  }
}
