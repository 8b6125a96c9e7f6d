package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Puzzles that each run from a header line to the next, or a file that is one puzzle. */
public final class HeadedLayout {
  private final Lines lines;
  private final TextItems items;

  /** A comment stays as an empty line, so that messages count lines as the file does. */
  private final StringBuilder text = new StringBuilder();

  private long firstLine;

  public HeadedLayout(Lines lines, TextItems items) {
    this.lines = lines;
    this.items = items;
  }

  public void read(Framing.Headed framing) throws IOException {
    boolean hasHeader = false;
    for (String raw = next(); raw != null; raw = next()) {
      String line = Text.trim(raw);
      if (framing.header().matcher(line).matches()) {
        if (hasHeader) {
          finish(lines.number() - 1);
        } else {
          skipText();
        }
        hasHeader = true;
      }
      boolean isComment = Text.isFiller(line) || framing.comment().matcher(line).matches();
      firstLine = firstLine == 0 && !isComment ? lines.number() : firstLine;
      text.append(isComment ? "" : line).append(firstLine == 0 ? "" : "\n");
    }
    finish(lines.number());
  }

  public void readWhole() throws IOException {
    for (String line = next(); line != null; line = next()) {
      firstLine = firstLine == 0 && !Text.isFiller(line) ? lines.number() : firstLine;
      text.append(Text.isFiller(line) ? "" : line).append('\n');
    }
    finish(lines.number());
  }

  /** A text that is over the limit may never end, and so the reading does. */
  private @Nullable String next() throws IOException {
    String line = lines.next();
    if (line != null && text.length() > Text.MAX_LENGTH) {
      items.skip(lines.number(), "(the rest of the file)");
      return null;
    }
    return line;
  }

  /** What stands above the first header. */
  private void skipText() {
    Iterator<String> above = text.toString().lines().iterator();
    for (long number = firstLine; above.hasNext(); number++) {
      String line = above.next();
      if (!line.isEmpty()) {
        items.skip(number, line);
      }
    }
    text.setLength(0);
    firstLine = 0;
  }

  private void finish(long lastLine) {
    if (firstLine > 0) {
      items.add(
          new UnnamedRecord(firstLine, "", text.toString(), lines.original(firstLine, lastLine)));
    }
    text.setLength(0);
    firstLine = 0;
  }
}
