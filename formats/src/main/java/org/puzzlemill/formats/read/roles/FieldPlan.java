package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * The roles of the fields that records of one shape have, by their positions; -1 for none.
 *
 * @param ungraded the fields that seem to hold answers, where none is to be graded
 * @param kinds the fields that may name the kind
 * @param rules the fields that may state a rule, with its name
 * @param others the fields without a role, but for those that are harmless by their names
 * @param prose the fields whose words may state rules
 * @param problem why no field is the puzzle, if that is known and none is
 */
record FieldPlan(
    List<String> paths,
    int puzzle,
    int solution,
    int answer,
    List<Integer> ungraded,
    List<Integer> labels,
    List<Integer> kinds,
    Map<Integer, String> rules,
    List<Integer> others,
    List<Integer> prose,
    String problem) {
  static Value valueAt(List<Value> values, int field) {
    return field < 0 ? Value.MISSING : values.get(field);
  }

  String label(List<Value> values) {
    StringJoiner label = new StringJoiner(" ");
    for (int field : labels) {
      Value value = values.get(field);
      String text =
          value instanceof Value.Scalar scalar
              ? Text.trim(scalar.text())
              : Values.grid(value).orElse("");
      if (!text.isEmpty()) {
        label.add(text);
      }
    }
    return label.toString();
  }

  /** Whether no field is there to speak of the kind or the rules. */
  boolean isPlain() {
    return puzzle >= 0 && kinds.isEmpty() && rules.isEmpty() && prose.isEmpty();
  }

  /** In words, for the user. */
  String roleOf(int field) {
    if (field == puzzle || field == solution || field == answer) {
      return field == puzzle ? "puzzle" : field == solution ? "solution" : "answer";
    }
    String role =
        Stream.of(
                kinds.contains(field) ? "kind" : "",
                rules.containsKey(field) || prose.contains(field) ? "rule" : "",
                labels.contains(field) ? "label" : "")
            .filter(word -> !word.isEmpty())
            .collect(Collectors.joining(", "));
    return role.isEmpty() ? "ignored" : role;
  }
}
