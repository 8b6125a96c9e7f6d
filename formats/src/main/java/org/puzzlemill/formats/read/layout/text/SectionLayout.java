package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.solver.corpus.Original;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/**
 * Records of named sections, as SadMan and janko.at write them: {@code [Puzzle]} or {@code problem}
 * on a line, and rows below it. janko.at has lines of a key and its value too.
 */
public final class SectionLayout {
  private static final Pattern BRACKETS = Pattern.compile("\\[(\\p{L}[\\p{L} ]*)]");
  private static final Pattern BARE =
      Pattern.compile(
          "(begin|end|problem|solution|moves|areas|labels|[rc]labels|celltext|cellimage|lines)");
  private static final Pattern KEY = Pattern.compile("([a-z]{3,20})\\s++(.*)");
  private static final Set<String> OPENERS = Set.of("puzzle", "begin", "setup");

  /** The player's own work, which only looks like more puzzles. */
  private static final Set<String> PLAY = Set.of("state", "colours", "pencilmarks", "moves");

  private final Lines lines;
  private final TextItems items;
  private final Map<String, StringBuilder> fields = new LinkedHashMap<>();
  private long firstLine;
  private long length;

  public SectionLayout(Lines lines, TextItems items) {
    this.lines = lines;
    this.items = items;
  }

  public static boolean recognises(List<String> sample) {
    List<String> names =
        sample.stream().map(line -> Text.trim(line).toLowerCase(Locale.ROOT)).toList();
    return names.contains("[puzzle]")
        || names.contains("[problem]")
        || (names.contains("begin") && names.stream().anyMatch(line -> line.startsWith("puzzle ")));
  }

  public void read() throws IOException {
    items.begin("named sections");
    String section = "";
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Text.trim(raw);
      Matcher brackets = BRACKETS.matcher(line);

      if (brackets.matches() || BARE.matcher(line).matches()) {
        section = (brackets.matches() ? brackets.group(1) : line).toLowerCase(Locale.ROOT);
        open(section);
      } else if (!Lines.isFiller(line) && !PLAY.contains(section)) {
        addLine(section, line);
      }
    }
    finish(lines.number());
  }

  private void addLine(String section, String line) {
    Matcher key = KEY.matcher(line);
    if (firstLine == 0 || section.equals("end")) {
      items.skip(lines.number(), line);
    } else if (key.matches() && !section.equals("puzzle")) {
      add(key.group(1), key.group(2));
    } else {
      add(section, line);
    }
  }

  private void open(String section) {
    if (OPENERS.contains(section)
        || (section.equals("problem") && (firstLine == 0 || fields.containsKey(section)))) {
      finish(lines.number() - 1);
      firstLine = lines.number();
    }
  }

  /** An oversized text is refused all the same. */
  private void add(String name, String line) {
    if (length <= Text.MAX_LENGTH) {
      StringBuilder text = fields.computeIfAbsent(name, key -> new StringBuilder());
      text.append(text.isEmpty() ? "" : "\n").append(line);
      length += line.length() + 32;
    }
  }

  private void finish(long lastLine) {
    if (firstLine > 0) {
      Original original = lines.original(firstLine, lastLine);
      if (fields.containsKey("problem")
          || fields.containsKey("size")
          || fields.containsKey("rows")) {
        List<Value> values =
            fields.values().stream().<Value>map(text -> Value.Scalar.of(text.toString())).toList();
        items.add(
            new Item(
                firstLine, "", new Value.Members(List.copyOf(fields.keySet()), values), original));
      } else {
        items.add(new Loose(firstLine + 1, "", text("puzzle"), text("solution"), "", original));
      }
    }
    fields.clear();
    length = 0;
  }

  private String text(String section) {
    return Objects.toString(fields.get(section), "");
  }
}
