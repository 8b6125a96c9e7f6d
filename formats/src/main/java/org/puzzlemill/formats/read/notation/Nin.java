package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * Jakub Wilk's Nonograms: the width and the height, the rows' runs, and the columns'. Only the
 * ending {@code .nin} tells one from puzzlekit's text, which would be its mirror image.
 */
final class Nin implements Format {
  @Override
  public String name() {
    return "nin";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    return file.matches("(?is).*\\.nin(\\.\\w+)?");
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    List<String> lines = text.lines().filter(line -> !Text.isFiller(line)).toList();
    Matcher size = BoardText.SIZE.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (!size.matches()
        || Long.parseLong(size.group(1)) + Long.parseLong(size.group(2)) != lines.size() - 1) {
      throw new BadInputException(
          "a .nin file has its width and height, and then a line of runs for each row and column");
    }
    int end = 1 + Integer.parseInt(size.group(2));
    return Optional.of(RunLists.fields(lines.subList(1, end), lines.subList(end, lines.size())));
  }
}
