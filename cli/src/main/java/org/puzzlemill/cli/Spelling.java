package org.puzzlemill.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Guesses the name that was meant. Picocli's own guess is every option with the same first two
 * letters, which misses {@code --prot} and is vague about {@code --colums}, so it comes second.
 */
final class Spelling {
  private Spelling() {}

  /**
   * The first name that was cut short, or else the one with most letters in common, if it is close.
   */
  static Optional<String> closest(String typed, List<String> names) {
    ToIntFunction<String> distance =
        name -> name.startsWith(typed) || name.startsWith("-" + typed) ? 0 : unshared(typed, name);
    return names.stream()
        .filter(name -> distance.applyAsInt(name) <= 2)
        .min(Comparator.comparingInt(distance));
  }

  /** The end of a sentence. */
  static String offer(Optional<String> guess) {
    return guess.map(name -> "; did you mean " + name + "?").orElse("");
  }

  private static int unshared(String a, String b) {
    StringBuilder rest = new StringBuilder(b);
    int missing = 0;
    for (int i = 0; i < a.length(); i++) {
      int at = rest.indexOf(a.substring(i, i + 1));
      if (at < 0) {
        missing++;
      } else {
        rest.deleteCharAt(at);
      }
    }
    return missing + rest.length();
  }
}
