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
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.notation.JsonTexts;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/** JSON documents. */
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

  static Optional<String> limit(JsonProcessingException e) {
    String limit =
        String.valueOf(e.getMessage()).contains("nesting")
            ? "the JSON is nested deeper than the limit of " + JsonTexts.MAX_NESTING
            : "a JSON value is longer than the limit of 8 MB";
    return e instanceof StreamConstraintsException ? Optional.of(limit) : Optional.empty();
  }
}
