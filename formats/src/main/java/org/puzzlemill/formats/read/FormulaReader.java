package org.puzzlemill.formats.read;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A file of formulas, which together are one puzzle. */
final class FormulaReader {
  private static final Pattern OPERATOR =
      Pattern.compile(
          "[\\p{L}_)]\\d*+ *+(&&?|\\|\\||<?[-=]>|[=!]=|[∧∨→↔])( *+[\\p{L}_(!~¬]| *+$)|^ *+[!~¬(]++ *+[\\p{L}_]");
  private static final Pattern CHARACTERS =
      Pattern.compile("[\\p{L}\\p{N}\\s_!~¬()&|<=>∧∨→↔-]*+((#|//).*)?");

  private FormulaReader() {}

  static boolean recognises(List<String> sample) {
    long withOperators = sample.stream().filter(line -> OPERATOR.matcher(line).find()).count();
    long possible =
        sample.stream()
            .filter(line -> CHARACTERS.matcher(line).matches() && !line.matches(" *\\d.*"))
            .count();
    return withOperators > 0
        && (possible == sample.size()
            || (2 * withOperators > sample.size() && 2 * possible > sample.size()));
  }

  static void read(Lines lines, Records records) throws IOException {
    StringBuilder text = new StringBuilder();
    long firstLine = 0;
    for (String line = lines.next();
        line != null && text.length() <= Lines.MAX_TEXT;
        line = lines.next()) {
      firstLine = firstLine == 0 && !Lines.isFiller(line) ? lines.number() : firstLine;
      text.append(Lines.isFiller(line) ? "" : line).append('\n');
    }
    if (firstLine > 0) {
      records.add(firstLine, "", () -> PuzzleText.formula(text.toString(), ""));
    }
  }
}
