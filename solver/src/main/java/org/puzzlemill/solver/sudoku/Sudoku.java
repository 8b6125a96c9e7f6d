package org.puzzlemill.solver.sudoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Catalog;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;

/** A Sudoku from 4×4 to 36×36, stated by givens or by the candidates of each cell. */
public final class Sudoku implements Puzzle {
  /** The digits of a line, from 1 up. A 36×36 board has too many, and is written as numbers. */
  public static final String DIGITS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private static final byte[] SYMBOLS = ("." + DIGITS).getBytes(ISO_8859_1);

  /**
   * The line of a board whose boxes are not the usual ones: its givens, and its boxes' rows and
   * columns.
   */
  public static final Pattern WITH_BOXES =
      Pattern.compile(
          "(?<![\\w:])sudoku:\\d{1,2}x\\d{1,2}:givens=([\\w.]++):regions=(\\d{1,2})x(\\d{1,2})(?![\\w:])");

  private final Boxes boxes;
  private final byte[] givens;
  private final long @Nullable [] pencilmarks;

  private Sudoku(Boxes boxes, byte[] givens, long @Nullable [] pencilmarks) {
    this.boxes = boxes;
    this.givens = givens;
    this.pencilmarks = pencilmarks;
  }

  /** A puzzle from its cells, row by row, with 0 for a blank. Takes the array over. */
  public static Sudoku of(Boxes boxes, byte[] givens) {
    int size = boxes.size();
    int outOfRange = 0;
    for (byte given : givens) {
      outOfRange |= given | (size - given);
    }
    if (givens.length != boxes.cells() || outOfRange < 0) {
      throw new BadInputException("expected " + boxes.cells() + " cells from 0 to " + size);
    }
    return new Sudoku(boxes, givens, null);
  }

  /**
   * A puzzle from its {@linkplain #line line} of givens: {@link #DIGITS}, and '.' or '0' for a
   * blank.
   */
  public static Sudoku parse(String line) {
    Matcher word = WITH_BOXES.matcher(line);
    if (word.matches()) {
      return of(
          new Boxes(Integer.parseInt(word.group(2)), Integer.parseInt(word.group(3))),
          givensOf(word.group(1).replace('_', ' ')));
    }
    byte[] givens = givensOf(line);
    return of(
        Boxes.usual((int) Math.sqrt(givens.length))
            .orElseThrow(() -> new BadInputException("no Sudoku has " + givens.length + " cells")),
        givens);
  }

  /** With -1 for a cell that is neither a digit nor a blank. */
  private static byte[] givensOf(String line) {
    if (line.indexOf(' ') < 0) {
      return Grids.of(
          line.length(),
          cell -> line.charAt(cell) == '.' ? 0 : Character.digit(line.charAt(cell), 36));
    }
    String[] cells = line.split(" ", -1);
    return Grids.of(
        cells.length,
        cell ->
            cells[cell].equals(".")
                ? 0
                : cells[cell].matches("\\d{1,2}") ? Integer.parseInt(cells[cell]) : -1);
  }

  /** A puzzle from a set per cell, in which bit 0 stands for the digit 1. */
  public static Sudoku ofCandidates(Boxes boxes, long[] candidates) {
    byte[] givens = new byte[boxes.cells()];
    if (candidates.length != givens.length
        || Arrays.stream(candidates).anyMatch(set -> set >>> boxes.size() != 0)) {
      throw new BadInputException(
          "expected " + givens.length + " sets of " + boxes.size() + " digits");
    }
    for (int cell = 0; cell < givens.length; cell++) {
      if (Long.bitCount(candidates[cell]) == 1) {
        givens[cell] = (byte) (Long.numberOfTrailingZeros(candidates[cell]) + 1);
      }
    }
    return new Sudoku(boxes, givens, candidates.clone());
  }

  public Boxes boxes() {
    return boxes;
  }

  /** A cell's digit, or 0 for a blank. */
  public int given(int cell) {
    return givens[cell];
  }

  /** Not a copy. */
  byte[] givens() {
    return givens;
  }

  long eightGivens(int firstCell) {
    return (long) Packer.LONGS.get(givens, firstCell);
  }

  public boolean hasPencilmarks() {
    return pencilmarks != null;
  }

  /** The digits that each cell allows by itself, with bit 0 for the digit 1. */
  public long[] candidates() {
    if (pencilmarks != null) {
      return pencilmarks.clone();
    }
    long[] candidates = new long[givens.length];
    long any = (1L << boxes.size()) - 1;
    Arrays.setAll(candidates, cell -> givens[cell] == 0 ? any : 1L << (givens[cell] - 1));
    return candidates;
  }

  /** Two cells of one unit that hold the same given. */
  public record Clash(int firstCell, int secondCell, String description) {}

  public Optional<Clash> clash() {
    return SudokuChecker.findClash(this);
  }

  @Override
  public Kind kind() {
    return Kind.SUDOKU;
  }

  @Override
  public int clueCount() {
    int clues = 0;
    for (byte given : givens) {
      clues += -given >>> 31;
    }
    return clues;
  }

  @Override
  public int answerSize() {
    return givens.length;
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    return solution.size() == givens.length
        && SudokuChecker.keepsGivensAndUnits(this, solution)
        && (pencilmarks == null || SudokuChecker.keepsPencilmarks(pencilmarks, solution));
  }

  @Override
  public String line() {
    if (pencilmarks == null) {
      String cells = format(new Solution(givens));
      return Boxes.usual(boxes.size()).equals(Optional.of(boxes))
          ? cells
          : "sudoku:%1$dx%1$d:givens=%2$s:regions=%3$dx%4$d"
              .formatted(boxes.size(), cells.replace(' ', '_'), boxes.rows(), boxes.columns());
    }
    StringBuilder line = new StringBuilder();
    for (long set : pencilmarks) {
      for (int digit = 0; digit < boxes.size(); digit++) {
        line.append(((set >> digit) & 1) == 0 ? '.' : Character.forDigit(digit + 1, 36));
      }
    }
    return line.toString();
  }

  @Override
  public String format(Solution solution) {
    if (boxes.size() > DIGITS.length()) {
      return IntStream.range(0, givens.length)
          .mapToObj(cell -> symbol(solution.get(cell)))
          .collect(joining(" "));
    }
    byte[] line = new byte[givens.length];
    for (int cell = 0; cell < line.length; cell++) {
      line[cell] = SYMBOLS[solution.get(cell)];
    }
    return new String(line, ISO_8859_1);
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return Catalog.get().draw(this, Stream.ofNullable(solution).toList());
  }

  /** How a digit, or the blank 0, is written on a board of this size. */
  public String symbol(int digit) {
    return digit > 0 && boxes.size() > DIGITS.length()
        ? Integer.toString(digit)
        : Character.toString(SYMBOLS[digit]);
  }

  @Override
  public void pack(Packer out) {
    out.putNumber(boxes.rows()).putNumber(boxes.columns()).putNumber(pencilmarks == null ? 0 : 1);
    if (pencilmarks == null) {
      out.putSmallValues(givens);
    } else {
      Arrays.stream(pencilmarks).forEach(out::putNumber);
    }
  }

  public static Sudoku unpack(Unpacker in) {
    Boxes boxes = new Boxes(in.getInt(), in.getInt());
    return in.getInt() == 0
        ? of(boxes.isClassic() ? Boxes.CLASSIC : boxes, in.getSmallValues())
        : ofCandidates(boxes, LongStream.generate(in::getNumber).limit(boxes.cells()).toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sudoku sudoku
        && boxes.equals(sudoku.boxes)
        && Arrays.equals(givens, sudoku.givens)
        && Arrays.equals(pencilmarks, sudoku.pencilmarks);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(givens);
  }

  @Override
  public String toString() {
    return line();
  }
}
