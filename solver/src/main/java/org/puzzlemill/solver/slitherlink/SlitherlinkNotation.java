package org.puzzlemill.solver.slitherlink;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.notation.BoardText;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.Framing;
import org.puzzlemill.solver.notation.GameId;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Word;

/** A Slitherlink as rows of clues, as a link, or as a Loopy game id. */
final class SlitherlinkNotation implements Notation {
  /** The width, the height, the tiling, a colon or a seed's #, and the cells. */
  private static final Pattern LOOPY =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,9})(?:x(\\d{1,9}))?(?:t(\\d{1,2}))?(?:d[enth])?([:#])([0-9a-zA-Z]++)(?![.*_-]\\S)");

  private static final Pattern CLUE = Pattern.compile("[0-9A-Z]");

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.BOARDS;
  }

  @Override
  public Look look(String text, Options options) {
    return text.contains("\n") ? Look.PUZZLE : Look.OTHER;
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
        ? LOOPY.matcher(text).results().filter(id -> isLoopy(id, isNamed)).findFirst().map(Word::of)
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
  public Parse read(PuzzLink link, Source source) {
    link.allowFlags("f");
    return reading(
        link.width(),
        link.height(),
        Clues.texts(link.read(LinkReader::smallNumbers)),
        !link.flags().isEmpty());
  }

  @Override
  public Parse read(Source source) {
    Matcher id = LOOPY.matcher(source.text());
    if (id.matches()) {
      return ofLoopy(id);
    }
    BoardText board = BoardText.of(source.text());
    return reading(board.width(), board.height(), board.cells(), false);
  }

  private static Parse ofLoopy(MatchResult id) {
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
    return reading(width(id), height(id), cells, false);
  }

  private static Parse reading(int width, int height, List<String> cells, boolean isFull) {
    byte[] clues = new byte[cells.size()];
    for (int cell = 0; cell < clues.length; cell++) {
      String text = cells.get(cell);
      int clue =
          text.length() == 1 ? "01234.-_?*".indexOf(text) : text.isEmpty() ? Slitherlink.BLANK : -1;
      if (clue < 0) {
        throw new BadInputException(
            Text.quote(text) + " is neither a blank nor a clue from 0 to 4");
      }
      clues[cell] = (byte) Math.min(clue, Slitherlink.BLANK);
    }
    Slitherlink puzzle = new Slitherlink(width, height, clues, isFull);
    return new Parse(
        puzzle,
        new AnswerForm(new Lattice(width, height), AnswerForm.Marks.FENCE),
        text -> BoardText.solution(text, width, height, grid -> loop(puzzle, grid)));
  }

  /** A solution that marks each cell inside the loop with an x. */
  private static Solution loop(Slitherlink puzzle, List<String> cells) {
    if (cells.stream().noneMatch("x"::equalsIgnoreCase)) {
      throw new BadInputException("it marks no cell with an x as inside the loop");
    }
    return puzzle.around(cell -> cells.get(cell).equalsIgnoreCase("x"));
  }
}
