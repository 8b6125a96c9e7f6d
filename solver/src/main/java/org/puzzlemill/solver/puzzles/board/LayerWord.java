package org.puzzlemill.solver.puzzles.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * Any board as one word: its kind, its width and height, and each layer that is not blank.
 *
 * <pre>
 * killer:4x4:regions=2x2:cages=0011234456677889:clues=3_._7_._...:diagonal
 * </pre>
 */
public final class LayerWord {
  /** What follows the kind and its colon. */
  static final String BODY = "\\d{1,9}x\\d{1,9}(?::[a-z]{3,12}(?:=[\\w.+/?@-]++)?){0,9}";

  private static final Pattern WORD =
      Pattern.compile("([a-z\\d]++):(\\d{1,9})x(\\d{1,9})((?::[^:]++)*+)");

  private LayerWord() {}

  static String of(Board board, List<Layer<?>> layers) {
    String size = board.lattice().width() + "x" + board.lattice().height();
    return layers.stream()
        .filter(layer -> board.places(layer).length > 0)
        .map(layer -> layer.word(board))
        .collect(joining("", board.kind().label() + ":" + size, ""));
  }

  /** The board is not yet checked. */
  public static Board parse(BoardGenre<?, ?> genre, String word) {
    Matcher parts = WORD.matcher(word);
    if (!parts.matches() || !parts.group(1).equals(genre.kind().label())) {
      throw refusal(genre);
    }
    Board board =
        genre.blank(
            new Lattice(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3))));
    int last = -1;
    for (String part : Stream.of(parts.group(4).split(":", 0)).skip(1).toList()) {
      String[] sides = part.split("=", 2);
      Layer<?> layer = genre.layer(sides[0]);
      if (genre.layers().indexOf(layer) <= last) {
        throw refusal(genre);
      }
      last = genre.layers().indexOf(layer);
      board = layer.readWord(board, sides.length == 2 ? sides[1] : "");
    }
    return board;
  }

  private static BadInputException refusal(BoardGenre<?, ?> genre) {
    String layers = genre.layers().stream().map(Layer::name).collect(joining(", "));
    return new BadInputException(
        "expected %s:WIDTHxHEIGHT, and then its %s, in this order"
            .formatted(genre.kind().label(), layers));
  }
}
