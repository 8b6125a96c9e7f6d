package org.puzzlemill.formats.read.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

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
    return sections(text, SECTION, Map::entry);
  }

  /**
   * Collects the lines below each heading. {@code toField} gets a line's section and the line, and
   * returns the name and the text of its field.
   */
  static Optional<Value.Members> sections(
      String text, Pattern heading, BiFunction<String, String, Map.Entry<String, String>> toField) {
    Map<String, String> fields = new LinkedHashMap<>();
    String section = "";
    for (String line : text.lines().filter(each -> !Text.isFiller(each)).toList()) {
      if (heading.matcher(line).matches()) {
        section = line.replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT);
      } else if (!section.isEmpty()) {
        Map.Entry<String, String> field = toField.apply(section, line);
        fields.merge(field.getKey(), field.getValue(), (above, below) -> above + "\n" + below);
      }
    }
    return fields.isEmpty() ? Optional.empty() : Optional.of(Values.members(fields));
  }

  /** The harmless sections are the player's own work. */
  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    return only(
        record, Set.of("puzzle", "solution"), Set.of("state", "colours", "pencilmarks", "moves"));
  }
}
