package org.puzzlemill.formats.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.puzzlemill.formats.parquet.ColumnTraits.Categorical;

/**
 * What pandas notes of a data frame in a file's metadata. These parts of it matter here:
 *
 * <pre>
 * {"index_columns": [{"kind": "range", "start": 100, "stop": 103, "step": 1}],
 *  "columns": [{"field_name": "level", "pandas_type": "categorical", "metadata": {"ordered": true}}]}
 * </pre>
 */
final class PandasMetadata {
  static final String KEY = "pandas";

  private static final JsonFactory JSON = new JsonFactory();

  private final byte[] json;
  private final Map<String, Categorical> categoricals = new HashMap<>();

  // The inside of the list "index_columns", if it holds a range.
  private int rangeStart;
  private int rangeEnd;

  PandasMetadata(byte[] json) {
    this.json = json;
    try (JsonParser in = JSON.createParser(json)) {
      in.nextToken();
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        boolean isList = in.nextToken() == JsonToken.START_ARRAY;
        if (isList && name.equals("index_columns")) {
          readIndex(in);
        } else if (isList && name.equals("columns")) {
          while (in.nextToken() == JsonToken.START_OBJECT) {
            readColumn(in);
          }
        } else {
          in.skipChildren();
        }
      }
    } catch (IOException malformed) {
      // The file's values are good without it.
    }
  }

  /** An index that is stored as a column is listed by its name, and a range as an object. */
  private void readIndex(JsonParser in) throws IOException {
    long start = in.currentTokenLocation().getByteOffset() + 1;
    boolean hasRange = false;
    while (in.nextToken() != JsonToken.END_ARRAY) {
      hasRange |= in.currentToken() == JsonToken.START_OBJECT;
      in.skipChildren();
    }
    // The parser knows no offsets in a text that it takes for UTF-16.
    if (hasRange && start > 0) {
      rangeStart = (int) start;
      rangeEnd = (int) in.currentTokenLocation().getByteOffset();
    }
  }

  private void readColumn(JsonParser in) throws IOException {
    int depth = in.getParsingContext().getNestingDepth();
    Map<String, String> values = new HashMap<>();
    while (in.getParsingContext().getNestingDepth() >= depth) {
      if (in.nextToken().isScalarValue()) {
        values.put(in.currentName(), in.getText());
      }
    }
    if ("categorical".equals(values.get("pandas_type"))) {
      categoricals.put(
          values.getOrDefault("field_name", ""),
          Categorical.of("true".equals(values.get("ordered"))));
    }
  }

  Categorical categorical(String column) {
    return categoricals.getOrDefault(column, Categorical.NO);
  }

  /** The same number of bytes, with spaces in place of a range. */
  byte[] withoutRangeIndex() {
    byte[] changed = json.clone();
    Arrays.fill(changed, rangeStart, rangeEnd, (byte) ' ');
    return changed;
  }
}
