package org.puzzlemill.formats.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;

/**
 * JSON and JSON Lines, of any layout, as a stream. A record is an object with a puzzle among its
 * fields, or a puzzle by itself in a list. A grid is a string, a list of rows or a list of cells.
 */
final class JsonReader {
  private static final int MAX_NESTING = 200;

  /** An object with so many fields may be a collection, which must not be kept whole. */
  private static final int MANY_FIELDS = 64;

  /**
   * An object, or a list of objects, strings or lists. A bare list of numbers is a line like any
   * other.
   */
  private static final Pattern START =
      Pattern.compile(
          "\\{\\s*+[\"'}]|\\[\\s*+([{\"'\\]]|\\[[\\[\\s]*+([\"']|(-?\\d+|null)\\s*+,|$))|\\[[ \\t]*+\\R\\s*+(-?\\d+|null),");

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNumberLength(Lines.MAX_TEXT).build())
          .build();

  private final JsonParser parser;
  private final long linesBefore;
  private final Runnable beforeToken;
  private int depth;

  /** The size of the texts that the open objects and lists hold. */
  private long held;

  private JsonReader(JsonParser parser, long linesBefore, Runnable beforeToken) {
    this.parser = parser;
    this.linesBefore = linesBefore;
    this.beforeToken = beforeToken;
  }

  static boolean recognises(List<String> sample) {
    return START.matcher(Lines.trim(String.join("\n", sample))).lookingAt();
  }

  /**
   * Whether most lines are objects of their own. One of them may then be damaged without harm to
   * the others.
   */
  static boolean areLines(List<String> sample) {
    boolean opensDocument =
        !sample.isEmpty() && Lines.trim(sample.get(0)).matches("\\[\\{.*|.*[\\[{]|.*},");
    return sample.size() > 1
        && !opensDocument
        && 2
                * sample.stream()
                    .map(Lines::trim)
                    .filter(line -> line.startsWith("{") && line.endsWith("}"))
                    .count()
            >= sample.size();
  }

  static void readLines(Lines lines, Records records) throws IOException {
    JsonRecords siblings = new JsonRecords(records, true);
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!Lines.isFiller(line) && (records.count() > 0 || line.contains("{"))) {
        try (JsonParser parser = JSON.createParser(Lines.trim(line))) {
          new JsonReader(parser, lines.number() - 1, () -> {}).values(siblings, records.options());
        } catch (JsonProcessingException e) {
          siblings.addDamaged(lines.number(), "the line is not JSON: " + Records.quote(line));
        } catch (TooDeepException e) {
          siblings.addDamaged(lines.number(), TooDeepException.CAUSE);
        }
      }
    }
  }

  static void read(Reader text, Records records) throws IOException {
    LimitedReader limited = new LimitedReader(text, () -> "a JSON value");
    try (JsonParser parser = JSON.createParser(limited)) {
      try {
        new JsonReader(parser, 0, limited::startPiece)
            .values(new JsonRecords(records, true), records.options());
      } catch (JsonProcessingException | TooDeepException e) {
        String cause =
            e instanceof TooDeepException
                ? TooDeepException.CAUSE
                : String.valueOf(e.getMessage()).contains("end-of-input")
                    ? "the JSON ends too early"
                    : "the JSON is malformed at column " + parser.currentLocation().getColumnNr();
        records.refuse("line " + parser.currentLocation().getLineNr() + ": " + cause);
      }
    }
  }

  private static final class TooDeepException extends IOException {
    private static final long serialVersionUID = 1;
    static final String CAUSE = "the JSON is nested deeper than the limit of " + MAX_NESTING;
  }

  private void values(JsonRecords siblings, ReadOptions options) throws IOException {
    while (next() != null) {
      long line = line();
      value("", siblings, options)
          .ifPresent(text -> siblings.addLone(new JsonRecords.Field("", text, line), options));
      held = 0;
    }
  }

  private @Nullable JsonToken next() throws IOException {
    beforeToken.run();
    return parser.nextToken();
  }

  private long line() {
    return linesBefore + parser.currentTokenLocation().getLineNr();
  }

  /**
   * The text of a scalar, or of a list of cells or rows. Anything else hands over its records
   * instead.
   */
  private Optional<String> value(String key, JsonRecords siblings, ReadOptions options)
      throws IOException {
    if (parser.currentToken().isScalarValue()) {
      return Optional.of(
          hold(
              parser.hasToken(JsonToken.VALUE_NULL) || parser.isNaN()
                  ? ""
                  : Lines.trim(parser.getText())));
    }
    if (++depth > MAX_NESTING) {
      throw new TooDeepException();
    }
    long heldOutside = held;
    Optional<String> text = Optional.empty();
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      object(key, siblings, options);
    } else {
      text = list(siblings.inner(true), options);
    }
    depth--;
    held = heldOutside;
    return text.map(this::hold);
  }

  private String hold(String text) {
    // Short texts cost more memory than their characters.
    held += text.length() + 16;
    Lines.checkPuzzleLength(held);
    return text;
  }

  private void object(String key, JsonRecords siblings, ReadOptions outer) throws IOException {
    long line = line();
    long heldOutside = held;
    long before = siblings.total();
    JsonRecords members = siblings.inner(false);
    ReadOptions inner = outer;
    List<JsonRecords.Field> fields = new ArrayList<>();
    while (next() == JsonToken.FIELD_NAME) {
      String name = hold(parser.currentName());
      boolean isNested = requireNonNull(next()).isStructStart() && fields.size() < MANY_FIELDS;
      long at = line();
      // What lies inside a record, or among the solutions, is no further puzzle.
      boolean isAside =
          isNested && (FieldRoles.isSolutionName(name) || JsonRecords.namePuzzle(fields, outer));
      inner = isNested ? JsonRecords.withKindFrom(fields, outer) : inner;
      value(name, isAside ? members.muted() : members, inner)
          .ifPresentOrElse(
              text -> fields.add(new JsonRecords.Field(name, text, at)),
              () -> held -= name.length() + 16);
      if (fields.size() == MANY_FIELDS && members.addCollection(fields, outer)) {
        fields.clear();
        held = heldOutside;
      }
    }
    ReadOptions own = JsonRecords.withKindFrom(fields, outer);
    if (siblings.total() > before && own.kind() != inner.kind() && own.kind() != Kind.SUDOKU) {
      throw new BadInputException(
          "the collection names its kind only after its puzzles; name it with --kind");
    }
    if (siblings.knows(fields)
        || (!members.addCollection(fields, outer) && siblings.total() == before)) {
      siblings.addObject(line, key, fields, own);
    }
  }

  /** Gathers cells or rows, until an element shows that this is a list of whole puzzles. */
  private Optional<String> list(JsonRecords elements, ReadOptions options) throws IOException {
    long heldOutside = held;
    List<JsonRecords.Field> parts = new ArrayList<>();
    boolean isBoard = options.kind() == Kind.SLITHERLINK || options.kind() == Kind.NUMBERLINK;
    boolean areCells = true;
    boolean areParts = true;
    while (next() != JsonToken.END_ARRAY) {
      long line = line();
      boolean isScalar = parser.currentToken().isScalarValue();
      Optional<String> text = value("", elements, options);
      text.ifPresent(part -> parts.add(new JsonRecords.Field("", part, line)));
      areCells =
          areCells && isScalar && (text.get().length() <= 2 || text.get().matches("\\d\\d?\\.0"));

      areParts =
          areParts
              && text.isPresent()
              && (areCells
                  || (isBoard && !text.get().matches("(?s).*[\\n:].*"))
                  || (parts.size() <= TextFormats.LONGEST_ROW && mayBeRow(text.get())));

      if (!areParts) {
        parts.forEach(part -> elements.addLone(part, options));
        parts.clear();
        held = heldOutside;
      }
    }
    // Sixteen cells are a 4×4 puzzle if their digits allow it, and otherwise a row of a 16×16.
    if (!areParts
        || (!areCells
            && !isBoard
            && 2
                    * parts.stream()
                        .filter(part -> PuzzleText.isReadable(part.text(), options))
                        .count()
                > parts.size())) {
      parts.forEach(part -> elements.addLone(part, options));
      return Optional.empty();
    }
    return Optional.of(
        parts.stream()
            .map(part -> part.text().isEmpty() ? "." : part.text())
            .collect(joining(areCells ? " " : "\n")));
  }

  private static boolean mayBeRow(String text) {
    return !text.contains("\n") && Cells.ofRow(text).size() <= TextFormats.LONGEST_ROW;
  }
}
