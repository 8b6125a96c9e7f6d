package org.puzzlemill.formats.read.notation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** JSON as people and Python write it, as typed values. */
public final class JsonTexts {
  public static final int MAX_NESTING = 200;

  public static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNumberLength(Text.MAX_LENGTH)
                  .maxStringLength(Text.MAX_LENGTH)
                  .maxNestingDepth(MAX_NESTING)
                  .build())
          .build();

  /** A longer text is no list of clues, and its tree could fill the heap. */
  static final int LONGEST = 1 << 19;

  private static final Pattern PYTHON =
      Pattern.compile("\"[^\"]*+\"|'[^']*+'|[()]|None|True|False");
  private static final Map<String, String> IN_JSON =
      Map.of("(", "[", ")", "]", "None", "null", "True", "true", "False", "false");

  private JsonTexts() {}

  /** The list or object that a whole text spells, if it spells one. */
  public static Optional<Value> open(String text) {
    if (text.length() < 2 || text.length() > LONGEST || "[{".indexOf(text.charAt(0)) < 0) {
      return Optional.empty();
    }
    String json = PYTHON.matcher(text).replaceAll(JsonTexts::inJson);
    try (JsonParser parser = FACTORY.createParser(json)) {
      parser.nextToken();
      Value value = read(parser);
      return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static String inJson(MatchResult token) {
    return Matcher.quoteReplacement(IN_JSON.getOrDefault(token.group(), token.group()));
  }

  private static Value read(JsonParser parser) throws IOException {
    if (parser.currentToken().isScalarValue()) {
      return scalar(parser);
    }
    boolean isObject = parser.isExpectedStartObjectToken();
    List<String> names = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      if (parser.hasToken(JsonToken.FIELD_NAME)) {
        names.add(parser.currentName());
      } else {
        values.add(read(parser));
      }
    }
    return isObject ? new Value.Members(names, values) : new Value.Sequence(values);
  }

  public static Value.Scalar scalar(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_NULL -> Value.MISSING;
      case VALUE_NUMBER_INT -> new Value.Scalar(Value.Sort.WHOLE, parser.getText());
      case VALUE_NUMBER_FLOAT ->
          parser.isNaN() ? Value.MISSING : new Value.Scalar(Value.Sort.DECIMAL, parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> new Value.Scalar(Value.Sort.FLAG, parser.getText());
      default -> Value.Scalar.of(parser.getText());
    };
  }
}
