package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.shading.NonFile;

/** Steve Simpson's .non files, and bundles of them with a line of ==== in between. */
final class Non implements Format {
  private static final String DIVIDER = "====";

  @Override
  public String name() {
    return "non";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    return NonFile.isOne(String.join("\n", start));
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return line.equals(DIVIDER);
  }

  /**
   * The format says to pass over lines that are not known. The puzzle's last line may be empty, and
   * must outlast trimming.
   */
  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    List<String> lines = text.lines().filter(line -> !line.equals(DIVIDER)).toList();
    if (lines.stream().allMatch(Text::isFiller)) {
      return Optional.empty();
    }
    String puzzle =
        lines.stream()
            .map(line -> line.replaceFirst(" *\".*", ""))
            .collect(joining("\n", "", "\nend"));
    return Optional.of(Values.nonogram(value("title", lines), puzzle, value("goal", lines)));
  }

  private static String value(String key, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(key + " "))
        .findFirst()
        .map(line -> Text.trim(line.substring(key.length()), c -> c == '"' || c <= ' '))
        .orElse("");
  }
}
