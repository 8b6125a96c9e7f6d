package org.puzzlemill.formats.read.layout.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.notation.JsonTexts;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Reads JSON values one after another, each in bounded memory. */
final class Nodes {

  /** No puzzle's list takes this much, and no record has so many fields. */
  private static final int LARGE = 1 << 20;

  private static final int MANY_FIELDS = 128;

  private static final List<Value> DIGITS =
      IntStream.range(0, 10)
          .<Value>mapToObj(digit -> new Value.Scalar(Value.Sort.WHOLE, Integer.toString(digit)))
          .toList();

  private static final JsonFactory JSON = JsonTexts.FACTORY;

  private final JsonParser parser;
  private final long offset;
  private final long linesBefore;
  private final Watcher watcher;
  private final boolean mayPrune;
  private final Node[] digits = new Node[10];

  /**
   * Follows the reading. {@code onPruning} gets the first children of a large container, and
   * returns what to do for each further child.
   */
  record Watcher(Runnable onToken, Function<List<Node>, Runnable> onPruning) {
    static final Watcher NONE = new Watcher(() -> {}, children -> () -> {});
  }

  private Nodes(
      JsonParser parser, long offset, long linesBefore, Watcher watcher, boolean mayPrune) {
    this.parser = parser;
    this.offset = offset;
    this.linesBefore = linesBefore;
    this.watcher = watcher;
    this.mayPrune = mayPrune;
  }

  static Nodes ofDocument(InputStream text, Watcher watcher) throws IOException {
    return new Nodes(JSON.createParser(text), 0, 0, watcher, true);
  }

  /** The values of one line, whole. */
  static List<Node> ofLine(byte[] text, int start, int end, long line) throws IOException {
    try (JsonParser parser = JSON.createParser(text, start, end - start)) {
      Nodes nodes = new Nodes(parser, 0, line - 1, Watcher.NONE, false);
      List<Node> all = new ArrayList<>(1);
      long weight = 0;
      for (Node node = nodes.next(); node != null; node = nodes.next()) {
        all.add(node);
        weight += node.weight();
        checkWeight(weight);
      }
      return all;
    }
  }

  /** The children of a container, from a text that starts with it. */
  static Nodes inside(Node container, InputStream text) throws IOException {
    return reopen(container, text, true);
  }

  /** A value again, with nothing left out. */
  static Node whole(Node node, InputStream text) throws IOException {
    return reopen(node, text, false).read(node.key());
  }

  private static Nodes reopen(Node node, InputStream text, boolean mayPrune) throws IOException {
    JsonParser parser = JSON.createParser(text);
    parser.nextToken();
    return new Nodes(parser, node.start(), node.line() - 1, Watcher.NONE, mayPrune);
  }

  /** Null at the end of the container or the text. */
  @Nullable Node next() throws IOException {
    JsonToken token = advance();
    if (token == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      advance();
      return read(key);
    }
    return token == null || token.isStructEnd() ? null : read("");
  }

  private @Nullable JsonToken advance() throws IOException {
    watcher.onToken().run();
    return parser.nextToken();
  }

  private Node read(String key) throws IOException {
    JsonToken token = parser.currentToken();
    if (!mayPrune
        && token == JsonToken.VALUE_NUMBER_INT
        && key.isEmpty()
        && parser.getTextLength() == 1) {
      return digit(parser.getTextCharacters()[parser.getTextOffset()] - '0');
    }
    if (!mayPrune && token.isScalarValue()) {
      Value.Scalar scalar = JsonTexts.scalar(parser);
      long weight = Node.OVERHEAD + (long) scalar.text().length();
      return new Node(key, linesBefore + 1, 0, 0, scalar, List.of(), 0, weight, true);
    }
    var place = parser.currentTokenLocation();
    long line = linesBefore + place.getLineNr();
    long start = offset + place.getByteOffset();
    if (token.isScalarValue()) {
      Value.Scalar scalar = JsonTexts.scalar(parser);
      long weight = (long) Node.OVERHEAD + key.length() + scalar.text().length();
      return new Node(key, line, start, position(), scalar, List.of(), 0, weight, true);
    }
    boolean isObject = token == JsonToken.START_OBJECT;
    List<Node> children = new ArrayList<>();
    long weight = 0;
    for (Node child = next(); child != null; child = next()) {
      children.add(child);
      weight += child.weight();
      if (mayPrune && weight > LARGE && (!isObject || children.size() > MANY_FIELDS)) {
        long count = children.size() + skipRest(watcher.onPruning().apply(children));
        return Node.of(key, line, start, position(), isObject, children, count).outline();
      }
      if (mayPrune && weight > Text.MAX_LENGTH) {
        children.replaceAll(field -> field.weight() > LARGE / 32 ? field.outline() : field);
        weight = children.stream().mapToLong(Node::weight).sum();
      }
      checkWeight(weight);
    }
    return Node.of(key, line, start, position(), isObject, children, children.size());
  }

  /** The cells of a line's grids share their nodes. */
  private Node digit(int value) {
    if (digits[value] == null) {
      digits[value] =
          new Node("", linesBefore + 1, 0, 0, DIGITS.get(value), List.of(), 0, Node.OVERHEAD, true);
    }
    return digits[value];
  }

  /** A node takes several times the room of its text. */
  private static void checkWeight(long weight) {
    Text.checkLength(weight / 3);
  }

  private long position() {
    return offset + parser.currentLocation().getByteOffset();
  }

  /** Returns the number of children. So many cells as no puzzle has may go on for ever. */
  private long skipRest(Runnable onChild) throws IOException {
    long count = 0;
    long cells = 0;
    for (int depth = 0; depth >= 0; ) {
      JsonToken token = Objects.requireNonNull(advance());
      cells =
          token.isStructStart() || (token.isScalarValue() && parser.getTextLength() > 2)
              ? 0
              : cells + 1;
      Text.checkLength(2 * cells);
      if (depth == 0 && (token.isScalarValue() || token.isStructStart())) {
        count++;
        onChild.run();
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return count;
  }
}
