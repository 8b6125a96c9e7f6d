package org.puzzlemill.solver.puzzles.notation;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * Reads the parts of a link's board, one after the other, as {@link Clues}. The site fills a short
 * board with blanks, and so shows a cut-off link as another puzzle; here that is refused.
 */
public final class LinkReader {
  /** What starts a number of several hex digits, how many there are, and what is added to them. */
  static final String PREFIXES = "-+=@%*$";

  static final int[] DIGITS = {2, 3, 3, 3, 3, 4, 5};
  static final int[] OFFSETS = {0, 0, 4096, 8192, 8192, 12240, 77776};

  static final String DIGITS_OF_RUNS = "0123456789abcdefghijklmnopqrstuvwxyz";

  /** What texts leave on an address: a full stop, or an escaped quote, bracket or space. */
  private static final Pattern LITTER = Pattern.compile("/?(?:\\.0?)?(?:%2[0279]|%0[AD]){0,9}");

  private final Lattice lattice;
  private final String flags;
  private final String body;
  private int at;

  /**
   * Reads the code that starts with a character into a place, and returns how many places it stands
   * for.
   */
  private interface Codec {
    int read(char first, int[] clues, int place);
  }

  LinkReader(Lattice lattice, String flags, String body) {
    this.flags = flags;
    this.lattice = lattice;
    this.body = body;
  }

  /** Of the board's cells. */
  public Lattice lattice() {
    return lattice;
  }

  public boolean hasFlags() {
    return !flags.isEmpty();
  }

  /** Whether no part follows. */
  public boolean isAtEnd() {
    return LITTER.matcher(body.substring(at)).matches();
  }

  /** For a codec that only one genre has. */
  public char character() {
    return next();
  }

  /** All that is left. */
  public String rest() {
    String rest = body.substring(at);
    at = body.length();
    return rest;
  }

  /** A 0 or 1 for each cell, five to a character. */
  public int[] bits() {
    return packed(lattice.points(), 2, 5);
  }

  /** A count of numbers of any size, with g to z for 1 to 20 blanks. */
  public int[] numbers(int count) {
    return clues(count, 'g', (first, clues, place) -> put(number(first), clues, place));
  }

  /**
   * A number for each cell, in a code that only one genre has. The function reads it from its first
   * character. The characters from {@code firstRun} to z are runs of blanks.
   */
  public int[] coded(char firstRun, ToIntFunction<Character> code) {
    return clues(
        lattice.points(),
        firstRun,
        (first, clues, place) -> put(code.applyAsInt(first), clues, place));
  }

  /** A count of numbers up to 4, each of whose codes may also stand for two blanks after it. */
  public int[] smallNumbers(int count) {
    return clues(count, 'g', LinkReader::smallNumber);
  }

  private static int smallNumber(char first, int[] clues, int place) {
    int code = first == '.' ? 0 : digit(first, 15);
    clues[place] = first == '.' ? Clues.UNTOLD : code % 5;
    return 1 + code / 5;
  }

  /** The cells' numbers in base 36, with no runs of blanks. */
  public int[] denseNumbers() {
    return clues(lattice.points(), Character.MAX_VALUE, this::denseNumber);
  }

  private int denseNumber(char first, int[] clues, int place) {
    return switch (first) {
      case '.' -> put(Clues.BLANK, clues, place);
      case '%', '@' -> put(Clues.UNTOLD, clues, place);
      case '-' -> put(wideNumber(), clues, place);
      default -> put(digit(first, 36), clues, place);
    };
  }

  /**
   * The cells' numbers, with a to z for 1 to 26 blanks. Each has an arrow: 0 for none, and 1 to 4
   * for up, down, left and right. A digit up to 2 may stand before each; {@code marks} takes those,
   * or else is empty.
   */
  public int[] arrowNumbers(int[] arrows, int[] marks) {
    return clues(
        lattice.points(),
        'a',
        (start, clues, place) -> {
          if (marks.length > 0) {
            marks[place] = digit(start, 3);
          }
          char first = marks.length > 0 ? next() : start;
          int code = first == '-' ? digits(1, 5) : digit(first, 10);
          arrows[place] = code % 5;
          if (body.startsWith(".", at)) {
            at++;
            return put(Clues.UNTOLD, clues, place);
          }
          return put(digits(first == '-' ? 3 : 1 + code / 5, 16), clues, place);
        });
  }

  /** A value from 0 to 2 for each cell, three to a character. */
  public int[] triples() {
    return packed(lattice.points(), 3, 3);
  }

  /** By edge of the lattice, 1 if a border crosses it; five to a character. */
  public int[] borders() {
    int[] upright = packed(lattice.horizontalEdges(), 2, 5);
    int[] flat = packed(lattice.edges() - upright.length, 2, 5);
    return IntStream.concat(IntStream.of(upright), IntStream.of(flat)).toArray();
  }

  /** A number in decimal that ends with a slash, or with the link. */
  public int count() {
    int end = body.indexOf('/', at) < 0 ? body.length() : body.indexOf('/', at);
    int count = Clues.parse(body.substring(at, end));
    if (count < 0) {
      throw new BadInputException("the link has no count after the board's size");
    }
    at = Math.min(end + 1, body.length());
    return count;
  }

  /** Refuses a link that has more. */
  void end() {
    if (!isAtEnd()) {
      throw new BadInputException(
          "the link goes on past the board's " + lattice.points() + " cells");
    }
  }

  private int[] clues(int count, char firstRun, Codec codec) {
    int[] clues = new int[count];
    Arrays.fill(clues, Clues.BLANK);
    for (int place = 0; place < count; ) {
      if (at == body.length()) {
        throw new BadInputException(
            "the link is cut short: it spells " + place + " of " + count + " cells");
      }
      char first = next();
      place +=
          first >= firstRun && DIGITS_OF_RUNS.indexOf(first) >= 0
              ? DIGITS_OF_RUNS.indexOf(first) - DIGITS_OF_RUNS.indexOf(firstRun) + 1
              : codec.read(first, clues, place);
    }
    return clues;
  }

  private static int put(int clue, int[] clues, int place) {
    clues[place] = clue;
    return 1;
  }

  /** A number of any size, from its first character on. */
  public int number(char first) {
    int form = PREFIXES.indexOf(first);
    return first == '.'
        ? Clues.UNTOLD
        : form < 0 ? digit(first, 16) : digits(DIGITS[form], 16) + OFFSETS[form];
  }

  /** Older sites write 16 to 35 with a dash but one digit, so two digits end below 16 × 36. */
  private int wideNumber() {
    int first = digits(1, 36);
    return first >= 16 ? first : 36 * first + digits(1, 36);
  }

  private int[] packed(int count, int base, int each) {
    int[] values = new int[(count + each - 1) / each * each];
    for (int first = 0; first < count; first += each) {
      int code = digits(1, (int) Math.pow(base, each));
      for (int i = each - 1; i >= 0; i--, code /= base) {
        values[first + i] = code % base;
      }
    }
    return Arrays.copyOf(values, count);
  }

  private int digits(int count, int radix) {
    int number = 0;
    for (int i = 0; i < count; i++) {
      number = number * radix + digit(next(), radix);
    }
    return number;
  }

  private char next() {
    if (at == body.length()) {
      throw new BadInputException("the link is cut short");
    }
    return body.charAt(at++);
  }

  public static int digit(char c, int radix) {
    int digit = Character.digit(c, radix);
    if (digit < 0 || Character.forDigit(digit, radix) != c) {
      throw new BadInputException("the link cannot be read at " + Text.quote("" + c));
    }
    return digit;
  }
}
