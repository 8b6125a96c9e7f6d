package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.variants.IssText;

/**
 * A text file of ISS's items. People write one puzzle over many lines, and also a whole puzzle on
 * each line. Lines that are plainly whole puzzles need no format. Where the lines could be either,
 * both formats fit, and the user must choose.
 */
record IssFiles(String name, boolean isOnePuzzle) implements Format {
  static final IssFiles ONE_PUZZLE = new IssFiles("iss", true);
  static final IssFiles LINES = new IssFiles("iss-lines", false);

  /** A line with fewer givens may be one row of them. */
  private static final int GIVENS_OF_A_PUZZLE = 10;

  @Override
  public boolean fitsFile(String file, List<String> start) {
    List<String> lines = start.stream().map(Text::trim).toList();
    List<List<String>> types =
        lines.stream().map(IssText::typesOf).filter(each -> !each.isEmpty()).toList();
    if (lines.size() < 2 || types.isEmpty() || lines.stream().anyMatch(IssFiles::hasLabel)) {
      return false;
    }
    boolean showsSeveral =
        types.stream().filter(each -> each.contains("Shape")).count() > 1
            || lines.stream().filter(IssFiles::hasGivensOfAPuzzle).count() > 1
            || repeatsAType(types.stream().filter(each -> each.size() > 1).toList());
    long fragments = lines.stream().filter(IssFiles::isFragment).count();
    if (2 * fragments >= lines.size()) {
      return isOnePuzzle || showsSeveral;
    }
    return !showsSeveral
        && (fragments > 0
            || types.stream().allMatch(each -> each.stream().distinct().count() == 1));
  }

  private static boolean hasLabel(String line) {
    return IssText.typesOf(line).isEmpty()
        && !line.startsWith("~")
        && (line.contains("~")
            || line.contains("://")
            || (line.contains(" ") && Text.hasWords(line)));
  }

  /** A single item, the rest of one, or a row of a grid. */
  private static boolean isFragment(String line) {
    int items = IssText.typesOf(line).size();
    return line.startsWith("~")
        || (items == 1 && !hasGivensOfAPuzzle(line))
        || (items == 0 && line.length() < 36 && !Cells.makeGrid(line.length()));
  }

  private static boolean hasGivensOfAPuzzle(String line) {
    return line.contains(".~")
        ? line.substring(line.indexOf(".~") + 1).split("\\.", 2)[0].split("~", -1).length
            > GIVENS_OF_A_PUZZLE
        : !line.contains("~")
            && line.length() >= 36
            && line.matches("\\w*+\\.\\S*+|\\d*0\\d*+")
            && !Maps.areRegions(Maps.cellsOf(line));
  }

  private static boolean repeatsAType(List<List<String>> lines) {
    List<String> all = lines.stream().flatMap(types -> types.stream().distinct()).toList();
    return all.stream().distinct().count() < all.size();
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return !isOnePuzzle && !Text.isFiller(line);
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    return text.lines().allMatch(Text::isFiller)
        ? Optional.empty()
        : Optional.of(Values.members("kind", "variant", "puzzle", text));
  }
}
