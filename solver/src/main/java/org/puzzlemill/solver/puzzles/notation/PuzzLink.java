package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * An address of puzz.link or a site like it, which holds a whole puzzle.
 *
 * @param flags the letters that switch rules on or off
 */
public record PuzzLink(String genre, String flags, int width, int height, String body) {
  private static final String USUAL_START = "https://puzz.link/p?";

  /** The characters before which a link ends. */
  private static final String ENDS = " \t\n\u000b\f\r\"',;<>|)]";

  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:https?://)?(?:www\\.)?(?:puzz\\.link|pzv\\.jp|pzprxs\\.vercel\\.app)/p(?:\\.html)?\\?[^"
              + Pattern.quote(ENDS)
              + "]*+");

  /** Screen settings, then the genre, a variant, flags, the width, the height and the cells. */
  private static final Pattern BOARD =
      Pattern.compile(
          "(?:[\\w-]++=[^&/]*+&){0,9}([\\w-]+?)(?:_edit|_play)?/(v:[^/]*+/)?(?:([a-zA-Z]++)/)?(\\d{1,18})/(\\d{1,18})(?:/([^&#]*+))?(?:[&#].*)?");

  public static Optional<Word> find(String text) {
    if (!text.startsWith(USUAL_START)) {
      return text.indexOf('?') < 0 ? Optional.empty() : Word.find(LINK, text);
    }
    // A record is searched several times, and the pattern is slow.
    int end = USUAL_START.length();
    while (end < text.length() && ENDS.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return Optional.of(new Word(0, end));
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

  /** What some parts make of the whole board. */
  public <T> T read(Function<LinkReader, T> parts) {
    LinkReader reader = new LinkReader(new Lattice(width, height), flags, body);
    T board = parts.apply(reader);
    reader.end();
    return board;
  }

  /** A board of numbers alone. A blank is empty, and a number that is not told is '?'. */
  public List<String> numbers() {
    return Clues.texts(read(reader -> reader.numbers(width * height)));
  }
}
