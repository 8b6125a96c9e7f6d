package org.puzzlemill.solver.notation;

import java.util.regex.MatchResult;

/** Where in a text a link or a game id stands, which is a whole puzzle and tells its genre. */
public record Word(int start, int end) {
  public static Word of(MatchResult found) {
    return new Word(found.start(), found.end());
  }

  public String in(String text) {
    return text.substring(start, end);
  }
}
