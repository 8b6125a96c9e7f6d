package org.puzzlemill.solver.genre;

/** What is drawn for a place of an answer that is true. */
public enum Ink {
  SHADE("%s is shaded"),
  LAMP("%s has a lamp"),
  STAR("%s has a star"),
  LINE("the loop joins %s and %s"),
  BORDER("a border parts %s and %s"),
  BRIDGE("a bridge joins %s and %s"),
  SECOND_BRIDGE("a second bridge joins %s and %s");

  private final String meaning;

  Ink(String meaning) {
    this.meaning = meaning;
  }

  /** In words, for a mark from one cell to the same or another. */
  public String meaning(String from, String to) {
    return meaning.formatted(from, to);
  }
}
