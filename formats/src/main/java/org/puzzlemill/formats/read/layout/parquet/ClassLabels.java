package org.puzzlemill.formats.read.layout.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.KeyValue;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Value.Members;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sequence;
import org.puzzlemill.solver.puzzles.notation.Value.Sort;

/**
 * Hugging Face stores a ClassLabel column as numbers, and their names in the file's metadata:
 *
 * <pre>
 * {"info": {"features": {"variant": {"names": ["classic", "diagonal"], "_type": "ClassLabel"}}}}
 * </pre>
 */
final class ClassLabels {
  /** By a field's path, such as {@code /meta/variant}, and then by the stored number. */
  private final Map<String, Map<String, Scalar>> names = new HashMap<>();

  ClassLabels(List<KeyValue> metadata) {
    for (KeyValue pair : metadata) {
      if ("huggingface".equals(pair.getKey()) && pair.isSetValue()) {
        try (JsonParser json = new JsonFactory().createParser(pair.getValue())) {
          for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            if (token == JsonToken.START_ARRAY && "names".equals(json.currentName())) {
              readNames(json);
            }
          }
        } catch (IOException e) {
          throw Damage.of("its Hugging Face metadata cannot be decoded");
        }
      }
    }
  }

  /** The row with names in place of numbers. */
  Value named(Value row) {
    return names.isEmpty() ? row : named(row, "");
  }

  /** A list adds a step "feature" or "0" to the path, which a row's path does not have. */
  private void readNames(JsonParser json) throws IOException {
    String path =
        json.getParsingContext()
            .getParent()
            .getParent()
            .pathAsPointer()
            .toString()
            .replace("/info/features", "");
    Map<String, Scalar> byNumber = new HashMap<>();
    while (json.nextToken() == JsonToken.VALUE_STRING) {
      byNumber.put(Integer.toString(byNumber.size()), Scalar.of(json.getText()));
    }
    if (!byNumber.isEmpty()) {
      byNumber.put("-1", Value.MISSING);
      names.put(path.replaceAll("(?<=.)/(feature|0)(?=/|$)", ""), byNumber);
    }
  }

  private Value named(Value value, String path) {
    if (value instanceof Members fields) {
      List<Value> values = new ArrayList<>();
      for (String name : fields.names()) {
        String step = name.replace("~", "~0").replace("/", "~1");
        values.add(named(fields.values().get(values.size()), path + "/" + step));
      }
      return new Members(fields.names(), values);
    } else if (value instanceof Sequence list) {
      return new Sequence(list.values().stream().map(each -> named(each, path)).toList());
    }
    return value instanceof Scalar number && number.sort() == Sort.WHOLE
        ? names.getOrDefault(path, Map.of()).getOrDefault(number.text(), number)
        : value;
  }
}
