package org.puzzlemill.solver.puzzles.notation;

import java.util.List;

/** What a field holds, whichever layout it comes from. */
public sealed interface Value {
  Scalar MISSING = Scalar.of("");

  /** What a scalar is in its file. A layout without types, such as CSV, has only texts. */
  enum Sort {
    TEXT,
    WHOLE,
    DECIMAL,
    FLAG
  }

  /** A number is in decimal digits, a flag is true or false, and a missing value is empty. */
  record Scalar(Sort sort, String text) implements Value {
    public static Scalar of(String text) {
      return new Scalar(Sort.TEXT, text);
    }
  }

  record Sequence(List<Value> values) implements Value {}

  /** Records of one shape should share their list of names, which makes them quick to compare. */
  record Members(List<String> names, List<Value> values) implements Value {}
}
