package org.puzzlemill.solver.puzzles.lines;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Word;

/** A Slitherlink as a Loopy game id too, and its rows where no kind is named. */
final class SlitherlinkNotation extends BoardNotation {
  /** The width, the height, the tiling, a colon or a seed's #, and the cells. */
  private static final Pattern LOOPY =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,9})(?:x(\\d{1,9}))?(?:t(\\d{1,2}))?(?:d[enth])?([:#])([0-9a-zA-Z]++)(?![.*_-]\\S)");

  private static final Pattern CLUE = Pattern.compile("[0-9A-Z]");

  SlitherlinkNotation(Slitherlink genre) {
    super(genre);
  }

  @Override
  public boolean hasHashCells() {
    return false;
  }

  /**
   * No clue is above 4, and either 0 stands beside another blank, or a large board's few digits
   * repeat in a line.
   */
  @Override
  public Fit fit(String text) {
    int firstRow = text.indexOf('\n');
    for (int at = firstRow + 1; at < text.length(); at++) {
      if (text.charAt(at) > '4' && Character.isLetterOrDigit(text.charAt(at))) {
        return Fit.NO;
      }
    }
    List<String> cells = Maps.cellsOf(text);
    int size = (int) Math.sqrt(cells.size());
    boolean mayBe =
        cells.stream().allMatch(cell -> cell.matches("[0-4._-]"))
            && ((cells.contains("0") && cells.stream().anyMatch(cell -> cell.matches("[._-]")))
                || (size > 4 && repeatsNearby(cells, size)));
    return mayBe ? Fit.POSSIBLE : Fit.NO;
  }

  private static boolean repeatsNearby(List<String> cells, int size) {
    Set<String> seen = new HashSet<>();
    return IntStream.range(0, cells.size())
        .filter(cell -> !Cells.isBlank(cells.get(cell)))
        .anyMatch(
            cell ->
                !seen.add(cells.get(cell) + "r" + cell / size)
                    || !seen.add(cells.get(cell) + "c" + cell % size));
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return GameId.mayBeIn(text)
        ? Word.find(LOOPY, text, id -> isLoopy(id, isNamed)).or(() -> super.findWord(text, isNamed))
        : Optional.empty();
  }

  /** Without its tiling, an id must be told from other games', and from a number before a grid. */
  private static boolean isLoopy(MatchResult id, boolean isNamed) {
    String body = id.group(5);
    boolean spellsClues = id.group(4).equals(":") && body.matches("[0-4a-z]+");
    if (id.group(3) != null || !spellsClues || isNamed) {
      return id.group(3) != null || spellsClues;
    }
    return body.matches(".*[a-wyz].*")
        && body.matches(".*\\d.*")
        && GameId.cells(body, CLUE).size() == (long) width(id) * height(id);
  }

  private static int width(MatchResult id) {
    return Integer.parseInt(id.group(1));
  }

  private static int height(MatchResult id) {
    return id.group(2) == null ? width(id) : Integer.parseInt(id.group(2));
  }

  @Override
  protected Board readRows(Source source) {
    Matcher id = LOOPY.matcher(source.text());
    if (id.matches()) {
      return ofLoopy(id);
    }
    BoardText rows = BoardText.of(source.text());
    return board(rows.width(), rows.height(), rows.cells());
  }

  private Board ofLoopy(MatchResult id) {
    if (id.group(4).equals("#")) {
      throw GameId.seed("Loopy");
    }
    if (id.group(3) != null && Integer.parseInt(id.group(3)) != 0) {
      throw BadInputException.unsupported(
          "Loopy's tiling", "Loopy's tiling " + id.group(3) + " is not the square grid");
    }
    Lattice.checkBoard(width(id), height(id));
    List<String> cells = GameId.cells(id.group(5), CLUE);
    GameId.requireCells(cells, width(id), height(id));
    return board(width(id), height(id), cells);
  }

  private Board board(int width, int height, List<String> cells) {
    List<String> clues = cells.stream().map(cell -> cell.equals("*") ? "" : cell).toList();
    return genre.blank(new Lattice(width, height)).read(Slitherlink.SIDES.name(), clues);
  }
}
