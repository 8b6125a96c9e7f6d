package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * A file that puzz.link's editor saves: the word pzprv3, the genre, one or two lines with the size,
 * the clues, and then the player's own work. Its grids are read one after the other.
 */
public final class PzprFile {
  public static final Pattern START = Pattern.compile("pzprv3(\\.\\d)?");
  private static final Pattern HEAD = Pattern.compile(START.pattern() + "[ \\t]*+\\R");
  private static final Pattern VARIANT = Pattern.compile("\"variant\" *: *(true|\")");

  /** Room for the grids of the largest board. */
  private static final int MOST_LINES = 8 * Lattice.MAX_CELLS;

  private final List<String> lines;
  private final Lattice lattice;
  private final boolean allowsEmpty;
  private int at;

  /**
   * The last grid of cells, and whether it is still to be taken, as it was read within its margins.
   */
  private List<String> lastCells = List.of();

  private boolean isPending;

  /** From a text that {@link #isOne}. A word between the size and the clues switches a rule on. */
  public PzprFile(String text) {
    lines = Text.lines(text, MOST_LINES);
    List<String> size =
        lines.stream().skip(2).limit(2).takeWhile(line -> line.matches("\\d{1,9}")).toList();
    if (size.isEmpty()) {
      throw new BadInputException("the pzprv3 file does not go on with a genre and a size");
    }
    int height = Integer.parseInt(size.get(0));
    int width = Integer.parseInt(size.get(size.size() - 1));
    Lattice.checkBoard(width, height);
    lattice = new Lattice(width, height);
    at = 2 + size.size();
    allowsEmpty = at < lines.size() && lines.get(at).equals("allowempty");
    if (genre().equals("arukone") && (allowsEmpty || lines.indexOf("passallcell") == at)) {
      at++;
    }
    if ((at < lines.size()
            && lines.get(at).matches("\\p{Alpha}[\\p{Alpha}_]*")
            && !genre().equals("battleship"))
        || VARIANT.matcher(text).find()) {
      throw new BadInputException(
          "the file is for a variant with other rules, which is not supported");
    }
  }

  public static boolean isOne(String text) {
    return text.startsWith("pzprv3") && HEAD.matcher(text).lookingAt();
  }

  public String genre() {
    return lines.get(1);
  }

  /** Whether any of its grids has this text. */
  public boolean hasText(String text) {
    return lines.stream().anyMatch(line -> List.of(line.split("\\s++", 0)).contains(text));
  }

  /** Whether an Arukone's paths need not cover every cell. */
  public boolean allowsEmpty() {
    return allowsEmpty;
  }

  /** Of the board's cells. */
  public Lattice lattice() {
    return lattice;
  }

  /** The digit after pzprv3 and a dot, or 0. Some genres differ by it. */
  public int version() {
    return lines.get(0).equals("pzprv3") ? 0 : lines.get(0).charAt("pzprv3.".length()) - '0';
  }

  /** The next grid of this shape, row by row. A dash is a clue not told, and becomes a '?'. */
  public List<String> grid(int width, int height) {
    List<String> cells = new ArrayList<>();
    for (int row = 0; row < height && width > 0; row++) {
      if (at == lines.size()) {
        throw new BadInputException("the pzprv3 file is cut short");
      }
      String[] texts = lines.get(at++).split("\\s++", width + 1);
      if (texts.length != width) {
        throw new BadInputException(
            Text.quote(lines.get(at - 1)) + " is no row of " + width + " cells");
      }
      Stream.of(texts).map(text -> text.equals("-") ? "?" : text).forEach(cells::add);
    }
    return cells;
  }

  public List<String> cells() {
    lastCells = isPending ? lastCells : grid(lattice.width(), lattice.height());
    isPending = false;
    return lastCells;
  }

  /** A text for each edge between two cells. */
  public List<String> edges() {
    List<String> texts = new ArrayList<>(grid(lattice.width() - 1, lattice.height()));
    texts.addAll(grid(lattice.width(), lattice.height() - 1));
    return texts;
  }

  /** For a second layer in the same grid. */
  public List<String> cellsAgain() {
    return lastCells;
  }

  /**
   * The next grid, which has the cells within margins, from this point of it on. They are what
   * {@link #cells} gives next.
   */
  public List<String> framed(Lattice whole, int firstCell) {
    List<String> all = grid(whole.width(), whole.height());
    lastCells =
        IntStream.of(whole.window(firstCell, lattice.width(), lattice.height()))
            .mapToObj(all::get)
            .toList();
    isPending = true;
    return all;
  }

  /** The next grid of cells as a text, under its rows and columns. */
  public String board() {
    List<String> cells = cells();
    StringBuilder text = new StringBuilder(lattice.height() + " " + lattice.width());
    for (int cell = 0; cell < cells.size(); cell++) {
      text.append(cell % lattice.width() == 0 ? '\n' : ' ').append(cells.get(cell));
    }
    return text.toString();
  }
}
