package org.puzzlemill.formats.read.layout.json;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * A JSON value with its place. Of a large list or object only the first children are held.
 *
 * @param key its name in its object, or empty
 * @param start its first byte in the text
 * @param count how many children it has in the text
 * @param weight about the memory that it takes
 * @param isWhole whether nothing in it is left out, at any depth
 */
record Node(
    String key,
    long line,
    long start,
    long end,
    Value value,
    List<Node> children,
    long count,
    long weight,
    boolean isWhole) {
  static final int OVERHEAD = 64;

  boolean isList() {
    return value instanceof Value.Sequence;
  }

  boolean isObject() {
    return value instanceof Value.Members;
  }

  boolean isScalar() {
    return value instanceof Value.Scalar;
  }

  boolean hasChild(Predicate<Node> test) {
    return children.stream().anyMatch(test);
  }

  List<Node> childrenWhere(Predicate<Node> test) {
    return children.stream().filter(test).toList();
  }

  static Node of(
      String key,
      long line,
      long start,
      long end,
      boolean isObject,
      List<Node> children,
      long count) {
    List<Value> values = new ArrayList<>(children.size());
    List<String> names = new ArrayList<>(isObject ? children.size() : 0);
    long weight = (long) OVERHEAD + key.length();
    boolean isWhole = count == children.size();
    for (Node child : children) {
      values.add(child.value);
      weight += child.weight;
      isWhole &= child.isWhole;
      if (isObject) {
        names.add(child.key);
      }
    }
    Value value = isObject ? new Value.Members(names, values) : new Value.Sequence(values);
    return new Node(key, line, start, end, value, children, count, weight, isWhole);
  }

  /** With no more children than show what it is. */
  Node outline() {
    return children.size() <= 16
        ? this
        : of(key, line, start, end, isObject(), List.copyOf(children.subList(0, 16)), count);
  }
}
