package org.puzzlemill.formats.read.layout.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.layout.classic.ClassicLine;
import org.puzzlemill.formats.read.layout.classic.ClassicLines;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;

/** One puzzle a line, with or without other words, which become its label or stored solution. */
public final class LineLayout implements LineReader {
  private final TextItems items;
  private final ClassicLine classic = new ClassicLine();
  private final ClassicLines following = new ClassicLines();
  private final boolean mayBeClassic;
  private boolean hasRecords;

  public LineLayout(TextItems items) {
    this.items = items;
    mayBeClassic = items.allowsShortCuts();
    items.begin("one puzzle a line");
  }

  /** The parts of a line. All but the puzzle may be empty. */
  public record Parts(String puzzle, String solution, String second, String label) {
    UnnamedRecord at(long line, Lines lines) {
      return new UnnamedRecord(line, label, puzzle, solution, second, lines.original(line, line));
    }
  }

  private record Token(int start, String text, Look look) {
    int length() {
      return text.length();
    }
  }

  @Override
  public boolean read(Lines lines) {
    boolean isTaken =
        hasRecords
            && mayBeClassic
            && classic.read(lines.bytes(), lines.start(), lines.end())
            && items.offer(lines.number(), classic.record());
    if (!isTaken) {
      readText(lines);
    } else if (lines.end() - lines.start() == 81
        && lines.fetchedAfterLine() > 0
        && !items.losesBlankEdges()) {
      ClassicRun run = following.read(lines);
      if (run.count > 0) {
        items.add(run);
      }
    }
    return isTaken;
  }

  private void readText(Lines lines) {
    String line = lines.text();
    if (Text.isFiller(line)) {
      return;
    }
    long number = lines.number();
    Optional<Parts> parts = isUnderline(line) ? Optional.empty() : split(line, items.probe());
    if (parts.isPresent()) {
      hasRecords = true;
      items.add(parts.get().at(number, lines));
    } else if (hasRecords && !isUnderline(line)) {
      items.damaged(
          new UnnamedRecord(number, "", line, lines.original(number, number)),
          "no puzzle in " + Text.quote(line));
    } else {
      // Before the first puzzle, such a line is a title or a count.
      items.skip(number, line);
    }
  }

  /** A rule under a title is not an empty grid, unless it has just the length of one. */
  private static boolean isUnderline(String line) {
    return line.length() != 81 && Cells.isRule(line);
  }

  /** Sixteen cells are a 4×4 puzzle if their digits allow it, and otherwise a row of a 16×16. */
  public static boolean isPuzzle(String line, Probe probe) {
    return split(line, probe).filter(parts -> probe.isReadable(parts.puzzle())).isPresent();
  }

  /** Finds the puzzle in a line, even a damaged one, so that its solution is not taken for it. */
  public static Optional<Parts> split(String line, Probe probe) {
    if (line.length() == 81 && probe.isReadable(line) && probe.findWord(line).isEmpty()) {
      return Optional.of(new Parts(line, "", "", ""));
    }
    Optional<Word> word = probe.findWord(line);
    if (word.isPresent()) {
      String before = Lines.trimmed(line.substring(0, word.get().start()));
      String after = Lines.trimmed(line.substring(word.get().end()));
      return Optional.of(new Parts(word.get().in(line), "", "", (before + " " + after).strip()));
    }
    List<Token> all = tokens(line, probe);
    List<Token> grids = grids(all, probe);
    if (grids.isEmpty() || grids.size() >= 16) {
      Optional<Parts> spaced = spacedOut(line, probe);
      if (grids.isEmpty() || spaced.filter(parts -> probe.isReadable(parts.puzzle())).isPresent()) {
        return spaced;
      }
    }
    Token puzzle =
        grids.stream()
            .max(
                Comparator.comparing((Token token) -> grids.size() == 1 || !isRegions(token))
                    .thenComparing(Token::look)
                    .thenComparing(token -> Math.sqrt(token.length()) % 1 == 0))
            .orElseThrow();
    Optional<Token> second =
        all.stream()
            .filter(token -> token.start() != puzzle.start() && token.length() == puzzle.length())
            .filter(
                token ->
                    isRegions(token)
                        || (token.look() == Look.PUZZLE && Maps.isMap(Maps.cellsOf(token.text()))))
            .findFirst();
    Optional<Token> solution =
        grids.stream()
            .filter(token -> !token.equals(puzzle) && !second.equals(Optional.of(token)))
            .filter(token -> token.look() == Look.FULL_GRID || token.text().matches("[1-9]+\\.0"))
            .findFirst();
    StringBuilder rest = new StringBuilder(line);
    Stream.concat(Stream.of(puzzle), solution.stream())
        .sorted(Comparator.comparingInt(Token::start).reversed())
        .forEach(
            token ->
                rest.replace(
                    token.start(), endOfSeparators(rest, token.start() + token.length()), ""));
    String solved = solution.map(Token::text).orElse("");
    String map = second.map(Token::text).orElse("");
    return Optional.of(new Parts(puzzle.text(), solved, map, Lines.trimmed(rest.toString())));
  }

  private static boolean isRegions(Token token) {
    return Maps.areRegions(Maps.cellsOf(token.text()));
  }

  /**
   * A date or an id can look like a small puzzle, and a long word like a large one. What counts is
   * the longest puzzle that can be read, with whatever is about as long; or else the longest token.
   */
  private static List<Token> grids(List<Token> tokens, Probe probe) {
    List<Token> grids = tokens.stream().filter(token -> token.look() != Look.OTHER).toList();
    if (grids.size() < 2) {
      return grids;
    }
    int longest = grids.stream().mapToInt(Token::length).max().orElse(0);
    int readable =
        grids.stream()
            .limit(20)
            .filter(token -> token.look() == Look.PUZZLE && !isWord(token))
            .filter(token -> probe.isReadable(token.text()))
            .mapToInt(Token::length)
            .max()
            .orElse(0);
    boolean hasLongerGrid =
        grids.stream().anyMatch(token -> !isWord(token) && token.length() > 2 * readable);
    int length = readable > 0 && !hasLongerGrid ? readable : longest;
    return grids.stream()
        .filter(token -> 2 * token.length() >= length || token.text().matches(".*[eE]\\+\\d+"))
        .filter(token -> !isWord(token) || token.length() <= length + 2)
        .toList();
  }

  /** Letters without the marks that are only ever blanks, as in a name or a hash. */
  private static boolean isWord(Token token) {
    return token.text().chars().allMatch(Character::isLetterOrDigit)
        && token.text().chars().anyMatch(c -> Character.isLetter(c) && c != 'x' && c != 'X');
  }

  /**
   * A whole puzzle whose cells, or rows, are set apart by spaces or commas; or a 9×9 and its
   * solution.
   */
  private static Optional<Parts> spacedOut(String line, Probe probe) {
    int comment = line.indexOf('#');
    String cells = comment < 0 ? line : line.substring(0, comment);
    List<String> all = probe.look(cells) == Look.OTHER ? List.of() : Cells.of(cells);
    String label = comment < 0 ? "" : Text.trim(line.substring(comment + 1));
    List<String> solution = all.size() == 2 * 81 ? all.subList(81, 162) : List.of();
    if (!solution.isEmpty() && !solution.contains("0") && !solution.contains(".")) {
      String puzzle = String.join("", all.subList(0, 81));
      return split(puzzle + " " + String.join("", solution) + " " + label, probe);
    }
    return all.size() < 16
        ? Optional.empty()
        : Optional.of(new Parts(Text.trim(cells), "", "", label));
  }

  /** Those that are long enough to be a grid, or what a spreadsheet leaves of one. */
  private static List<Token> tokens(String line, Probe probe) {
    List<Token> tokens = new ArrayList<>();
    for (int start = endOfSeparators(line, 0); start < line.length() && tokens.size() < 2_000; ) {
      int end = start;
      while (end < line.length() && !Lines.isSeparator(line.charAt(end))) {
        end++;
      }
      String text = line.substring(start, end);
      Look look = probe.look(text);
      if (look != Look.OTHER || text.length() >= 16) {
        tokens.add(new Token(start, text, look));
      }
      start = endOfSeparators(line, end);
    }
    return tokens;
  }

  private static int endOfSeparators(CharSequence line, int from) {
    int end = from;
    while (end < line.length() && Lines.isSeparator(line.charAt(end))) {
      end++;
    }
    return end;
  }
}
