package org.puzzlemill.formats.read.layout.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ReaderInputStream;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.notation.JsonTexts;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/** JSON documents, and JSON Lines, in which one line may be damaged without harm to the others. */
public final class JsonLayout {
  /**
   * An object, or a list of objects, strings or lists. A bare list of numbers is a line like any
   * other.
   */
  private static final Pattern START =
      Pattern.compile(
          "\\{\\s*+[\"'}]|\\[\\s*+([{\"'\\]]|\\[[\\[\\s]*+([{\"']|(-?\\d+(\\.0)?|null)\\s*+,|$))|\\[[ \\t]*+\\R\\s*+(-?\\d+|null),");

  private JsonLayout() {}

  public static boolean recognises(List<String> sample) {
    return START.matcher(Text.trim(String.join("\n", sample))).lookingAt();
  }

  /** Whether most lines are objects of their own. {@code isAll} if the sample ends with a line. */
  public static boolean areLines(List<String> sample, boolean isAll) {
    boolean opensDocument =
        !sample.isEmpty() && Text.trim(sample.get(0)).matches("\\[\\{.*|.*[\\[{]|.*},");
    long objects =
        sample.stream()
            .map(Text::trim)
            .filter(line -> line.startsWith("{") && line.endsWith("}"))
            .count();
    return (sample.size() > 1 || isAll)
        && objects > 0
        && !opensDocument
        && 2 * objects >= sample.size();
  }

  public static void readLines(Lines lines, TextItems items) throws IOException {
    items.begin("JSON Lines");
    Unfolding unfolding = new Unfolding(items, null);
    boolean hasBegun = false;
    while (lines.advance()) {
      long number = lines.number();
      boolean isObject = lines.start() < lines.end() && lines.bytes()[lines.start()] == '{';
      if (!isObject && Text.isFiller(lines.text())) {
        continue;
      }
      hasBegun = hasBegun || lines.text().contains("{");
      if (!hasBegun) {
        items.skip(number, lines.text());
        continue;
      }
      Original original = lines.original(number, number);
      List<Node> nodes = List.of();
      try {
        nodes = parse(lines);
      } catch (JsonProcessingException | BadInputException e) {
        String cause =
            e instanceof JsonProcessingException broken
                ? limit(broken).orElse("the line is not JSON: " + Text.quote(lines.text()))
                : String.valueOf(e.getMessage());
        items.damaged(new UnnamedRecord(number, "", lines.text(), original), cause);
      }
      for (Node node : nodes) {
        unfolding.add(node, nodes.size() == 1 ? original : null);
      }
    }
  }

  /** The second try is for bytes that are not UTF-8, and for odd spaces around the line. */
  private static List<Node> parse(Lines lines) throws IOException {
    try {
      return Nodes.ofLine(lines.bytes(), lines.start(), lines.end(), lines.number());
    } catch (JsonProcessingException e) {
      byte[] text = Text.trim(lines.text()).getBytes(UTF_8);
      return Nodes.ofLine(text, 0, text.length, lines.number());
    }
  }

  public static void read(Reader text, TextItems items) throws IOException {
    items.begin("JSON");
    SpooledJson document =
        new SpooledJson(ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get());
    Nodes.Watcher watcher =
        new Nodes.Watcher(
            document::onToken,
            children -> {
              Shapes shapes = new Shapes(items.probe());
              return children.stream().limit(16).anyMatch(shapes::holdsGrid)
                  ? items::keepAlive
                  : () -> {};
            });
    try {
      Unfolding unfolding = new Unfolding(items, document);
      Nodes values = Nodes.ofDocument(document, watcher);
      for (Node node = values.next(); node != null; node = values.next()) {
        unfolding.add(node, unfolding.element(node));
      }
    } catch (JsonProcessingException e) {
      var place = e.getLocation();
      String cause =
          String.valueOf(e.getMessage()).contains("end-of-input") || place == null
              ? "the JSON ends too early"
              : "the JSON is malformed at column " + place.getColumnNr();
      String line = place == null ? "" : "line " + place.getLineNr() + ": ";
      throw new BadInputException(line + limit(e).orElse(cause));
    } finally {
      document.discard();
    }
  }

  private static Optional<String> limit(JsonProcessingException e) {
    String limit =
        String.valueOf(e.getMessage()).contains("nesting")
            ? "the JSON is nested deeper than the limit of " + JsonTexts.MAX_NESTING
            : "a JSON value is longer than the limit of 8 MB";
    return e instanceof StreamConstraintsException ? Optional.of(limit) : Optional.empty();
  }
}
