package org.puzzlemill.solver.puzzles.placement;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Statement;
import org.puzzlemill.solver.puzzles.layers.Setting;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * The lengths of a puzzle's ships, from the shortest up. A header counts the ships of each length,
 * from 1 up; anything else lists the lengths.
 */
public final class Fleet extends Setting<List<Integer>> {
  public static final Option<String> OPTION =
      Option.text(
          "fleet",
          "LENGTHS",
          null,
          "The ships of a Battleships puzzle whose record does not say, such as 3,2,2,1,1,1.");

  private static final int LONGEST = 30;
  private static final int MOST = 500;

  /** The letters of links and files for the usual fleets, from that whose longest ship is 3. */
  private static final String USUAL = "cde";

  Fleet() {
    super("fleet");
  }

  /** One ship of the longest, two of the next, and so on. */
  static List<Integer> usual(int longest) {
    return IntStream.rangeClosed(1, longest)
        .boxed()
        .flatMap(length -> Collections.nCopies(longest + 1 - length, length).stream())
        .toList();
  }

  List<Integer> of(Board board) {
    return requireNonNull(board.get(this, 0));
  }

  @Override
  protected List<Integer> parse(String text) {
    List<Integer> lengths =
        Stream.of(text.split("[-+,\\s]++", MOST + 1))
            .filter(length -> !length.isEmpty())
            .map(Clues::parse)
            .sorted()
            .toList();
    if (lengths.isEmpty()
        || lengths.size() > MOST
        || lengths.get(0) < 1
        || lengths.get(lengths.size() - 1) > LONGEST) {
      throw new BadInputException("is not a list of up to 500 lengths from 1 to 30");
    }
    return lengths;
  }

  @Override
  protected String spell(List<Integer> lengths) {
    return lengths.stream().map(Object::toString).collect(joining("-"));
  }

  @Override
  protected String nameOfPlace(Lattice cells, int place) {
    return "the fleet";
  }

  @Override
  protected Board tidy(Board board) {
    if (!board.has(this, 0)) {
      throw BadInputException.ambiguous(
          "the ships are not stated: give their lengths with --fleet or in a field 'fleet', or count them after the size as in '6 6 3 2 1'");
    }
    return board;
  }

  @Override
  protected void draw(List<Integer> lengths, int place, Picture picture) {
    picture.addNote(
        lengths.stream()
            .distinct()
            .sorted(Comparator.reverseOrder())
            .map(length -> Collections.frequency(lengths, length) + " × " + "■".repeat(length))
            .collect(joining(",  ")));
  }

  @Override
  protected Board readHeader(Board board, List<String> words) {
    StringBuilder lengths = new StringBuilder();
    for (int length = 1; !words.isEmpty() && Text.isDigits(words.get(0)); length++) {
      lengths.append((length + " ").repeat(Integer.parseInt(words.remove(0))));
    }
    return lengths.isEmpty() ? board : read(board, List.of(lengths.toString()));
  }

  @Override
  protected List<Statement> statements() {
    return List.of(Statement.of("fleet", "ships", "shiplengths", "shipsizes"));
  }

  @Override
  protected Board readStated(Board board, List<List<String>> values, Options options) {
    Optional<String> lengths =
        values.get(0).isEmpty()
            ? options.find(OPTION)
            : Optional.of(String.join(" ", values.get(0)));
    return lengths
        .filter(any -> !board.has(this, 0))
        .map(text -> read(board, List.of(text)))
        .orElse(board);
  }

  /** A piece is its width, its height, and its cells as bits, five to a character. */
  private static String piece(int length) {
    return Integer.toString(length, 36)
        + "1"
        + "v".repeat(length / 5)
        + List.of("", "g", "o", "s", "u").get(length % 5);
  }

  /** From a letter, or from a count and so many pieces. */
  private Board readPieces(Board board, Supplier<String> words) {
    String head = words.get();
    if (head.length() == 1 && USUAL.contains(head)) {
      return board.with(this, 0, usual(3 + USUAL.indexOf(head)));
    }
    Map<String, String> lengths = new HashMap<>();
    for (int length = 1; length <= LONGEST; length++) {
      lengths.put(piece(length), "" + length);
      lengths.put("1" + piece(length).charAt(0) + piece(length).substring(2), "" + length);
    }
    List<String> pieces =
        Stream.generate(words).limit(Math.max(0, Math.min(MOST + 1, Clues.parse(head)))).toList();
    if (pieces.isEmpty() || !lengths.keySet().containsAll(pieces)) {
      throw BadInputException.unsupported(
          "bent ships",
          "the fleet is missing, or has ships that are not straight, which is not supported");
    }
    return read(board, List.of(pieces.stream().map(lengths::get).collect(joining(" "))));
  }

  private List<String> pieces(Board board) {
    int longest = of(board).get(of(board).size() - 1);
    return longest >= 3 && longest <= 5 && of(board).equals(usual(longest))
        ? List.of(USUAL.substring(longest - 3, longest - 2))
        : Stream.concat(Stream.of("" + of(board).size()), of(board).stream().map(Fleet::piece))
            .toList();
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    Deque<String> words =
        new ArrayDeque<>(
            List.of(link.rest().replaceFirst("^/+", "").replaceFirst("\\.$", "").split("/", 0)));
    return readPieces(board, () -> words.isEmpty() ? "" : words.pop());
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.append((pieces(board).size() == 1 ? "//" : "/") + String.join("/", pieces(board)));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return readPieces(board, () -> file.grid(1, 1).get(0));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    pieces(board).forEach(file::line);
    return true;
  }
}
