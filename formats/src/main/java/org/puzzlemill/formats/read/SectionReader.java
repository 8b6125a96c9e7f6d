package org.puzzlemill.formats.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * SadMan's sections, of which only [Puzzle] is the puzzle: [State] and [Colours] look like more.
 */
final class SectionReader {
  private static final String PUZZLE = "[puzzle]";
  private static final int MAX_ROWS = 200;

  private final List<String> puzzle = new ArrayList<>();
  private final List<String> solution = new ArrayList<>();
  private long firstLine;

  private SectionReader() {}

  static boolean recognises(List<String> sample) {
    return sample.stream().anyMatch(line -> Lines.trim(line).equalsIgnoreCase(PUZZLE));
  }

  static void read(Lines lines, Records records) throws IOException {
    SectionReader game = new SectionReader();
    String section = "";
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Lines.trim(raw);
      if (line.matches("\\[\\p{L}[\\p{L} ]*]")) {
        section = line.toLowerCase(Locale.ROOT);
        if (section.equals(PUZZLE)) {
          game.addTo(records);
          game = new SectionReader();
          game.firstLine = lines.number();
        }
      } else if (!Lines.isFiller(line)
          && (section.equals(PUZZLE) || section.equals("[solution]"))) {
        List<String> rows = section.equals(PUZZLE) ? game.puzzle : game.solution;
        // An oversized grid is refused all the same.
        if (rows.size() < MAX_ROWS) {
          rows.add(line.substring(0, Math.min(line.length(), 10_000)));
        }
      }
    }
    game.addTo(records);
  }

  private void addTo(Records records) {
    if (firstLine > 0) {
      records.add(firstLine + 1, "", String.join("\n", puzzle), String.join("\n", solution));
    }
  }
}
