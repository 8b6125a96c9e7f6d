package org.puzzlemill.formats.read.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/** SadMan's Sudoku files, which have a grid under each name in brackets. */
final class SadMan implements Format {
  private static final Pattern SECTION = Pattern.compile("\\[(\\p{L}[\\p{L} ]*)]");

  @Override
  public String name() {
    return "sadman";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    return start.stream().anyMatch(line -> startsRecord(Text.trim(line), ""));
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return line.equalsIgnoreCase("[puzzle]");
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    Map<String, String> fields = new LinkedHashMap<>();
    String section = "";
    for (String line : text.lines().filter(each -> !Text.isFiller(each)).toList()) {
      Matcher name = SECTION.matcher(line);
      if (name.matches()) {
        section = name.group(1).toLowerCase(Locale.ROOT);
      } else if (!section.isEmpty()) {
        fields.merge(section, line, (above, below) -> above + "\n" + below);
      }
    }
    return fields.isEmpty() ? Optional.empty() : Optional.of(Values.members(fields));
  }

  /** The harmless sections are the player's own work. */
  @Override
  public Value.Members translate(Value.Members record) {
    return only(
        record, Set.of("puzzle", "solution"), Set.of("state", "colours", "pencilmarks", "moves"));
  }
}
