package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.corpus.Original;
import org.puzzlemill.solver.notation.Text;

/**
 * Cuts a text before certain lines, and keeps every line in between: empty ones and comments too.
 */
final class Passages {
  interface Taker {
    /** Its lines are trimmed, and each ends in a newline. */
    void take(long firstLine, String text, @Nullable Original original);
  }

  private Passages() {}

  static void read(Lines lines, Predicate<String> startsOne, Taker taker) throws IOException {
    StringBuilder text = new StringBuilder();
    long first = 1;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Text.trim(raw);
      if (startsOne.test(line) && !text.isEmpty()) {
        taker.take(first, text.toString(), lines.original(first, lines.number() - 1));
        text.setLength(0);
        first = lines.number();
      }
      Text.checkLength(text.append(line).append('\n').length());
    }
    taker.take(first, text.toString(), lines.original(first, lines.number()));
  }
}
