package org.puzzlemill.formats.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.PuzzleText.Look;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.sudoku.Sudoku;

/** One puzzle a line, with or without other fields, which become its label or stored solution. */
final class LineReader {
  private static final String SEPARATORS = ",;:|\"'#";

  private final Records records;

  LineReader(Records records) {
    this.records = records;
  }

  /** The parts of a line; the solution and the label may be empty. */
  record Fields(String puzzle, String solution, String label) {}

  private record Token(int start, int end, Look look) {
    int length() {
      return end - start;
    }
  }

  void read(Lines lines) throws IOException {
    ClassicLine classic = new ClassicLine();
    boolean mayBeClassic = ClassicFields.suit(records.options());
    while (lines.advance()) {
      if (mayBeClassic && classic.read(lines.bytes(), lines.start(), lines.end())) {
        records.add(lines.number(), classic.record());
      } else {
        read(lines.text(), lines.number());
      }
    }
  }

  private void read(String line, long number) {
    Sudoku classic = SudokuText.classic(line, records.options());
    if (classic != null) {
      records.add(number, "", new Entry.Parsed(classic, null));
    } else if (!Lines.isFiller(line) && !isUnderline(line)) {
      readFields(line, number);
    }
  }

  private void readFields(String line, long number) {
    Optional<Fields> fields = split(line, records.options());
    if (fields.isPresent()) {
      records.add(number, fields.get().label(), fields.get().puzzle(), fields.get().solution());
    } else if (records.count() > 0) {
      // Before the first puzzle, such a line is a title or a count.
      records.addInvalid(number, "", "no puzzle in " + Records.quote(line));
    }
  }

  /** A rule under a title is not an empty grid, unless it has just the length of one. */
  private static boolean isUnderline(String line) {
    return line.length() != 81 && Cells.isRule(line);
  }

  /** Finds the puzzle in a line, even a damaged one, so that its solution is not taken for it. */
  static Optional<Fields> split(String line, ReadOptions options) {
    Optional<MatchResult> link = LinkText.find(line, options);
    if (link.isPresent()) {
      String before = Lines.trim(line.substring(0, link.get().start()), c -> isSeparator((char) c));
      String after = Lines.trim(line.substring(link.get().end()), c -> isSeparator((char) c));
      return Optional.of(new Fields(link.get().group(), "", (before + " " + after).strip()));
    }
    List<Token> tokens = tokens(line, options);
    int longest = tokens.stream().mapToInt(Token::length).max().orElse(0);
    // A date or an id can look like a small puzzle, but is far shorter than the one beside it.
    tokens.removeIf(
        token ->
            2 * token.length() < longest
                && !line.substring(token.start(), token.end()).matches(".*[eE]\\+\\d+"));
    if (tokens.isEmpty()) {
      return spacedOut(line, options);
    }
    Token puzzle =
        tokens.stream()
            .max(Comparator.comparing(Token::look).thenComparing(token -> isSquare(token.length())))
            .orElseThrow();
    Optional<Token> solution =
        tokens.stream()
            .filter(token -> !token.equals(puzzle) && token.look() == Look.FULL_GRID)
            .findFirst();
    StringBuilder rest = new StringBuilder(line);
    Stream.concat(Stream.of(puzzle), solution.stream())
        .sorted(Comparator.comparingInt(Token::start).reversed())
        .forEach(token -> rest.replace(token.start(), endOfSeparators(rest, token.end()), ""));
    return Optional.of(
        new Fields(
            line.substring(puzzle.start(), puzzle.end()),
            solution.map(token -> line.substring(token.start(), token.end())).orElse(""),
            Lines.trim(rest.toString(), c -> isSeparator((char) c))));
  }

  private static boolean isSquare(int length) {
    return Math.sqrt(length) % 1 == 0;
  }

  /** A whole puzzle whose cells, or rows, are set apart by spaces or commas. */
  private static Optional<Fields> spacedOut(String line, ReadOptions options) {
    int comment = line.indexOf('#');
    String cells = comment < 0 ? line : line.substring(0, comment);
    return PuzzleText.look(cells, options) == Look.OTHER || Cells.of(cells).size() < 16
        ? Optional.empty()
        : Optional.of(
            new Fields(
                Lines.trim(cells), "", comment < 0 ? "" : Lines.trim(line.substring(comment + 1))));
  }

  private static List<Token> tokens(String line, ReadOptions options) {
    List<Token> tokens = new ArrayList<>();
    for (int start = endOfSeparators(line, 0); start < line.length(); ) {
      int end = start;
      while (end < line.length() && !isSeparator(line.charAt(end))) {
        end++;
      }
      Look look = PuzzleText.look(line.substring(start, end), options);
      if (look != Look.OTHER) {
        tokens.add(new Token(start, end, look));
      }
      start = endOfSeparators(line, end);
    }
    return tokens;
  }

  private static int endOfSeparators(CharSequence line, int from) {
    int end = from;
    while (end < line.length() && isSeparator(line.charAt(end))) {
      end++;
    }
    return end;
  }

  static boolean isSeparator(char c) {
    return Lines.isSpace(c) || SEPARATORS.indexOf(c) >= 0;
  }
}
