package org.puzzlemill.solver.puzzles.notation;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Where in a text a link or a game id stands, which is a whole puzzle and tells its genre. */
public record Word(int start, int end) {
  /**
   * A quick test that most grids fail. Every word that a genre finds has one of these signs, or a
   * dot and a name.
   */
  public static boolean mayBeIn(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == ':'
          || c == '#'
          || c == '~'
          || c == '^'
          || (c >= 'a'
              && at > 1
              && text.charAt(at - 2) == '.'
              && Character.isUpperCase(text.charAt(at - 1)))) {
        return true;
      }
    }
    return false;
  }

  /** The first match in a text. */
  public static Optional<Word> find(Pattern pattern, String text) {
    return find(pattern, text, any -> true);
  }

  public static Optional<Word> find(Pattern pattern, String text, Predicate<MatchResult> test) {
    return pattern.matcher(text).results().filter(test).findFirst().map(Word::of);
  }

  public static Word of(MatchResult found) {
    return new Word(found.start(), found.end());
  }

  public String in(String text) {
    return text.substring(start, end);
  }
}
