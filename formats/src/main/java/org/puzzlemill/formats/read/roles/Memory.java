package org.puzzlemill.formats.read.roles;

import java.util.HashSet;
import java.util.Set;

/** What the reading of one file has learnt so far. Its records tend to repeat their words. */
final class Memory {
  private static final int MOST_TEXTS = 2_000;
  private static final int LONGEST = 8_000;

  private final Set<String> cleared = new HashSet<>();

  /** Runs a check that throws if it fails, unless it has passed before. */
  void unlessCleared(String key, Runnable check) {
    if (!cleared.contains(key)) {
      check.run();
      if (cleared.size() == MOST_TEXTS) {
        cleared.clear();
      }
      if (key.length() <= LONGEST) {
        cleared.add(key);
      }
    }
  }
}
