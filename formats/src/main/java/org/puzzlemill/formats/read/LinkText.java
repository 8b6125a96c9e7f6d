package org.puzzlemill.formats.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.slitherlink.Slitherlink;

/** A Slitherlink or Numberlink as one word: a link to puzz.link or its kin, or a Loopy game id. */
final class LinkText {
  private static final String END = "[^\\s\"',;<>|)\\]]";
  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:https?://)?(?:www\\.)?(?:puzz\\.link|pzv\\.jp|pzprxs\\.vercel\\.app)/p(?:\\.html)?\\?("
              + END
              + "*+)");

  /** Screen settings, then the genre, a variant, flags, the width, the height and the cells. */
  private static final Pattern BOARD =
      Pattern.compile(
          "(?:[\\w-]++=[^&/]*+&){0,9}([\\w-]+?)(?:_edit|_play)?/(v:[^/]*+/)?(?:([a-zA-Z]++)/)?(\\d{1,18})/(\\d{1,18})(?:/([^/&#]*+))?/?(?:[&#].*)?");

  /** The width, the height, the tiling, a colon or a seed's #, and the cells. */
  private static final Pattern LOOPY =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,9})(?:x(\\d{1,9}))?(?:t(\\d{1,2}))?(?:d[enth])?([:#])([0-9a-zA-Z]++)(?![.*_-]\\S)");

  /**
   * What starts a Numberlink label of several hex digits, their number, and what is added to them.
   */
  private static final String PREFIXES = "-+=@%*$";

  /** Room for the largest board and a remark. */
  private static final int LONGEST_ID = 2 * Lattice.MAX_CELLS;

  private static final int[] DIGITS = {2, 3, 3, 3, 3, 4, 5};
  private static final int[] OFFSETS = {0, 0, 4096, 8192, 8192, 12240, 77776};

  private LinkText() {}

  /** The first link or id in a text. */
  static Optional<MatchResult> find(String text, ReadOptions options) {
    if (text.indexOf('?') >= 0) {
      Optional<MatchResult> link = LINK.matcher(text).results().findFirst();
      if (link.isPresent()) {
        return link;
      }
    }
    return (text.indexOf(':') < 0 && text.indexOf('#') < 0) || text.length() > LONGEST_ID
        ? Optional.empty()
        : LOOPY.matcher(text).results().filter(id -> isLoopy(id, options)).findFirst();
  }

  /** Without its tiling, an id must be told from a number or a size before a Sudoku. */
  private static boolean isLoopy(MatchResult id, ReadOptions options) {
    String body = id.group(5);
    boolean spellsClues = id.group(4).equals(":") && body.matches("[0-4a-z]+");
    if (id.group(3) != null || !spellsClues || options.kind() != null) {
      return id.group(3) != null || (spellsClues && options.kind() == Kind.SLITHERLINK);
    }
    boolean hasBlanksAndClues = body.matches(".*[a-wyz].*") && body.matches(".*\\d.*");
    return hasBlanksAndClues
        && (id.group(2) != null
            || loopyCells(body).size() == Math.pow(Integer.parseInt(id.group(1)), 2));
  }

  static Puzzle parse(MatchResult found, ReadOptions options) {
    return found.groupCount() == 1 ? link(found.group(1), options) : loopy(found);
  }

  private static Puzzle link(String query, ReadOptions options) {
    Matcher board = BOARD.matcher(query);
    if (!board.matches()) {
      throw new BadInputException(
          "the link does not go on with a genre, a width, a height and a board");
    }
    String genre = board.group(1).toLowerCase(Locale.ROOT);
    String flags = Objects.requireNonNullElse(board.group(3), "");
    String known =
        switch (genre) {
          case "slither", "slitherlink" -> "f?";
          case "arukone" -> "e?";
          case "numlin", "numberlink" -> "";
          default ->
              throw new BadInputException(
                  Records.quote(genre) + " is neither Slitherlink nor Numberlink");
        };
    if (board.group(2) != null || !flags.matches(known)) {
      throw new BadInputException("the link is for a variant whose rules are unknown");
    }
    Lattice.checkBoard(Long.parseLong(board.group(4)), Long.parseLong(board.group(5)));
    int width = Integer.parseInt(board.group(4));
    int height = Integer.parseInt(board.group(5));
    boolean isLoop = genre.startsWith("slither");
    List<String> cells =
        cells(Objects.requireNonNullElse(board.group(6), ""), width * height, isLoop);
    return isLoop
        ? new Slitherlink(width, height, BoardText.clues(cells), flags.equals("f"))
        : new Numberlink(
            width,
            height,
            cells,
            options.rulesOr(
                genre.equals("arukone") && flags.isEmpty()
                    ? Numberlink.Rule.FILL
                    : Numberlink.Rule.FREE));
  }

  /** The site fills a short board with blanks, and so shows a cut-off link as another puzzle. */
  private static List<String> cells(String body, int count, boolean isLoop) {
    List<String> cells = new ArrayList<>();
    int at = 0;
    while (at < body.length() && cells.size() < count) {
      char c = body.charAt(at);
      if (c >= 'g' && c <= 'z') {
        cells.addAll(Collections.nCopies(c - 'f', ""));
        at++;
      } else {
        at += isLoop ? addClue(c, cells) : addLabel(body, at, cells);
      }
    }
    if (cells.size() < count) {
      throw new BadInputException(
          "the link is cut short: it spells " + cells.size() + " of " + count + " cells");
    }
    if (at < body.length() && !body.substring(at).equals(".")) {
      throw new BadInputException("the link goes on past the board's " + count + " cells");
    }
    return cells.subList(0, count);
  }

  /** Returns the number of characters used. */
  private static int addClue(char c, List<String> cells) {
    int code = "0123456789abcde.".indexOf(c);
    if (code < 0) {
      throw unknown(c);
    }
    cells.add(c == '.' ? "" : Integer.toString(code % 5));
    cells.addAll(Collections.nCopies(code / 5 % 3, ""));
    return 1;
  }

  private static int addLabel(String body, int at, List<String> cells) {
    if (body.charAt(at) == '.') {
      throw new BadInputException("an end is marked '?', and has no label");
    }
    int form = PREFIXES.indexOf(body.charAt(at));
    int end = at + 1 + (form < 0 ? 0 : DIGITS[form]);
    String digits = end > body.length() ? "" : body.substring(form < 0 ? at : at + 1, end);
    if (!digits.matches("[0-9a-f]+")) {
      throw unknown(body.charAt(at));
    }
    cells.add(Integer.toString(Integer.parseInt(digits, 16) + (form < 0 ? 0 : OFFSETS[form])));
    return end - at;
  }

  private static BadInputException unknown(char c) {
    return new BadInputException(
        "the link cannot be read at " + Records.quote(Character.toString(c)));
  }

  private static Slitherlink loopy(MatchResult id) {
    if (id.group(4).equals("#")) {
      throw new BadInputException(
          "this is a Loopy random seed, which only Loopy can turn into a game id");
    }
    if (id.group(3) != null && Integer.parseInt(id.group(3)) != 0) {
      throw new BadInputException("Loopy's tiling " + id.group(3) + " is not the square grid");
    }
    int width = Integer.parseInt(id.group(1));
    int height = id.group(2) == null ? width : Integer.parseInt(id.group(2));
    Lattice.checkBoard(width, height);
    List<String> cells = loopyCells(id.group(5));
    if (cells.size() != width * height) {
      throw new BadInputException(
          "the game id does not spell the "
              + width * height
              + " cells of a "
              + width
              + "x"
              + height
              + " board");
    }
    return new Slitherlink(width, height, BoardText.clues(cells), false);
  }

  private static List<String> loopyCells(String body) {
    List<String> cells = new ArrayList<>();
    body.chars()
        .limit(Lattice.MAX_CELLS + 1)
        .forEach(
            c ->
                cells.addAll(
                    c >= 'a'
                        ? Collections.nCopies(c - 'a' + 1, "")
                        : List.of(Character.toString(c))));
    return cells;
  }
}
