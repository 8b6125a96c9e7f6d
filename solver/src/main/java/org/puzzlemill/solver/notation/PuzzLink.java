package org.puzzlemill.solver.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.lattice.Lattice;

/**
 * An address of puzz.link or its kin, which holds a whole puzzle.
 *
 * @param flags the letters that switch rules on or off
 */
public record PuzzLink(String genre, String flags, int width, int height, String body) {
  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:https?://)?(?:www\\.)?(?:puzz\\.link|pzv\\.jp|pzprxs\\.vercel\\.app)/p(?:\\.html)?\\?[^\\s\"',;<>|)\\]]*+");

  /** Screen settings, then the genre, a variant, flags, the width, the height and the cells. */
  private static final Pattern BOARD =
      Pattern.compile(
          "(?:[\\w-]++=[^&/]*+&){0,9}([\\w-]+?)(?:_edit|_play)?/(v:[^/]*+/)?(?:([a-zA-Z]++)/)?(\\d{1,18})/(\\d{1,18})(?:/([^/&#]*+))?/?(?:[&#].*)?");

  /** What starts a number of several hex digits, how many there are, and what is added to them. */
  private static final String PREFIXES = "-+=@%*$";

  private static final int[] DIGITS = {2, 3, 3, 3, 3, 4, 5};
  private static final int[] OFFSETS = {0, 0, 4096, 8192, 8192, 12240, 77776};

  /** Adds the cells of the code that starts here, and returns its length. */
  private interface Codec {
    int read(int at, List<String> cells);
  }

  public static Optional<Word> find(String text) {
    return text.indexOf('?') < 0
        ? Optional.empty()
        : LINK.matcher(text).results().findFirst().map(Word::of);
  }

  /** From what {@link #find} found. */
  public static PuzzLink parse(String address) {
    Matcher board = BOARD.matcher(address.substring(address.indexOf('?') + 1));
    if (!board.matches()) {
      throw new BadInputException(
          "the link does not go on with a genre, a width, a height and a board");
    }
    if (board.group(2) != null) {
      throw variant();
    }
    Lattice.checkBoard(Long.parseLong(board.group(4)), Long.parseLong(board.group(5)));
    return new PuzzLink(
        board.group(1).toLowerCase(Locale.ROOT),
        Objects.requireNonNullElse(board.group(3), ""),
        Integer.parseInt(board.group(4)),
        Integer.parseInt(board.group(5)),
        Objects.requireNonNullElse(board.group(6), ""));
  }

  /** Refuses any flags but none, or these. */
  public void allowFlags(String known) {
    if (!flags.isEmpty() && !flags.equals(known)) {
      throw variant();
    }
  }

  private static BadInputException variant() {
    return new BadInputException("the link is for a variant whose rules are unknown");
  }

  /** Cells with numbers of any size. A blank is empty, and a number that is not told is '?'. */
  public List<String> numbers() {
    return cells(this::addNumber);
  }

  /** Cells with numbers up to 4, each of whose codes may also stand for two blanks after it. */
  public List<String> smallNumbers() {
    return cells(this::addSmallNumber);
  }

  /** The site fills a short board with blanks, and so shows a cut-off link as another puzzle. */
  private List<String> cells(Codec codec) {
    int count = width * height;
    List<String> cells = new ArrayList<>();
    int at = 0;
    while (at < body.length() && cells.size() < count) {
      char c = body.charAt(at);
      if (c >= 'g' && c <= 'z') {
        cells.addAll(Collections.nCopies(c - 'f', ""));
        at++;
      } else {
        at += codec.read(at, cells);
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

  private int addSmallNumber(int at, List<String> cells) {
    int code = "0123456789abcde.".indexOf(body.charAt(at));
    if (code < 0) {
      throw unreadableAt(at);
    }
    cells.add(code == 15 ? "?" : Integer.toString(code % 5));
    cells.addAll(Collections.nCopies(code / 5 % 3, ""));
    return 1;
  }

  private int addNumber(int at, List<String> cells) {
    if (body.charAt(at) == '.') {
      cells.add("?");
      return 1;
    }
    int form = PREFIXES.indexOf(body.charAt(at));
    int end = at + 1 + (form < 0 ? 0 : DIGITS[form]);
    String digits = end > body.length() ? "" : body.substring(form < 0 ? at : at + 1, end);
    if (!digits.matches("[0-9a-f]+")) {
      throw unreadableAt(at);
    }
    cells.add(Integer.toString(Integer.parseInt(digits, 16) + (form < 0 ? 0 : OFFSETS[form])));
    return end - at;
  }

  private BadInputException unreadableAt(int at) {
    return new BadInputException(
        "the link cannot be read at " + Text.quote(body.substring(at, at + 1)));
  }
}
