package org.puzzlemill.solver.puzzles.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Steve Simpson's .non format: lines of a key and its value, of which {@code rows} and {@code
 * columns} have a line of runs below them for each line of cells. An empty one of those has no
 * runs.
 */
@Internal
public final class NonFile {
  private static final Pattern SIZE =
      Pattern.compile("(?im)^\\h*+(width|height)\\h++(\\d{1,18})\\h*+$");
  private static final Pattern SECTION =
      Pattern.compile("(?im)^\\h*+(rows|columns)(?:\\h++\\d++)?\\h*+$");
  private static final Pattern KEY = Pattern.compile("\\p{L}.*");
  private static final Pattern COLOUR = Pattern.compile("(?<=\\d)[a-z]\\b");

  private NonFile() {}

  /** The start of a file is enough. */
  public static boolean isOne(String text) {
    return SECTION
            .matcher(text)
            .results()
            .anyMatch(section -> !section.group().matches("(?s).*\\d.*"))
        && SIZE.matcher(text).find();
  }

  static Board read(String text, BoardGenre<?, ?> genre) {
    Board blank = genre.blank(Lattice.ofBoard(size("width", text), size("height", text)));
    Lattice lattice = blank.lattice();
    List<String> lines = new ArrayList<>(section("rows", lattice.height(), text));
    lines.addAll(section("columns", lattice.width(), text));
    Stream<String> runs =
        lines.stream()
            .flatMap(line -> Stream.of(line.split("[\\s,]++", 0)))
            .filter(run -> run.matches("[1-9]\\d*+[a-z]?"));
    if (runs.map(run -> run.replaceAll("\\d", "")).distinct().count() > 1) {
      throw BadInputException.unsupported(
          "coloured nonogram", "Nonograms of several colours are not supported");
    }
    return blank.with(
        Nonogram.RUNS, line -> Nonogram.RUNS.parse(COLOUR.matcher(lines.get(line)).replaceAll("")));
  }

  private static long size(String key, String text) {
    return Long.parseLong(only(SIZE, key, text).group(2));
  }

  private static MatchResult only(Pattern line, String key, String text) {
    List<MatchResult> found =
        line.matcher(text)
            .results()
            .filter(each -> each.group(1).equalsIgnoreCase(key))
            .limit(2)
            .toList();
    if (found.size() != 1) {
      throw new BadInputException(
          found.isEmpty()
              ? "the .non file has no line '" + key + "'"
              : "the .non file has '" + key + "' twice; puzzles are parted by a line of ====");
    }
    return found.get(0);
  }

  /** Where the lines that have runs are enough, empty ones among them are mere spacing. */
  private static List<String> section(String key, int count, String text) {
    List<String> lines =
        text.substring(only(SECTION, key, text).end())
            .lines()
            .skip(1)
            .map(Text::trim)
            .filter(line -> !line.startsWith("#"))
            .takeWhile(line -> !KEY.matcher(line).matches())
            .limit(Lattice.MAX_CELLS)
            .toList();
    List<String> filled = lines.stream().filter(line -> !line.isEmpty()).toList();
    if (filled.size() == count) {
      return filled;
    }
    if (lines.size() < count || lines.stream().skip(count).anyMatch(line -> !line.isEmpty())) {
      throw new BadInputException(
          "the .non file has " + filled.size() + " lines of runs for its " + count + " " + key);
    }
    return lines.subList(0, count);
  }
}
