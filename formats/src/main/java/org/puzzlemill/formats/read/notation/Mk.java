package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * The Olšáks' Nonograms: the height and the width, the rows' runs, a line of #, and the columns'.
 */
final class Mk implements Format {
  private static final Pattern FILE =
      Pattern.compile("(\\d{1,4}) ++(\\d{1,4})\\n((?:[\\d ]*+\\n)++)#\\n((?:[\\d ]*+\\n)++)");

  @Override
  public String name() {
    return "mk";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    Matcher size = BoardText.SIZE.matcher(start.isEmpty() ? "" : Text.trim(start.get(0)));
    return file.matches("(?is).*\\.mk(\\.\\w+)?") && size.matches();
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    Matcher parts = FILE.matcher(text.strip() + "\n");
    List<String> rows = parts.matches() ? parts.group(3).lines().toList() : List.of();
    List<String> columns = parts.matches() ? parts.group(4).lines().toList() : List.of();
    if (rows.isEmpty()
        || rows.size() != Integer.parseInt(parts.group(1))
        || columns.size() != Integer.parseInt(parts.group(2))) {
      throw new BadInputException(
          "a .mk file has its height and width, a line of runs for each row, a #, and a line for each column");
    }
    return Optional.of(RunLists.fields(rows, columns));
  }
}
