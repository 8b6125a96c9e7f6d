package org.puzzlemill.solver.nonogram;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.BoardText;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.BoardRecord;
import org.puzzlemill.solver.pencil.Grid;

/** A Nonogram as lists of runs, as its solution alone, as a link or as a pzprv3 file. */
final class NonogramText {
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Z},;]++");

  private NonogramText() {}

  /** The most runs that fit a line. */
  static int slots(int length) {
    return (length + 1) / 2;
  }

  static Board read(BoardRecord record) {
    record.requireDepth(2);
    return record.isSolutionAlone()
        ? ofPicture(record.grid())
        : NonFile.isOne(record.text()) ? NonFile.read(record.text()) : ofLists(record.text());
  }

  /** A header with the rows and columns, a line for each column, and then one for each row. */
  private static Board ofLists(String text) {
    List<String> lines = Text.lines(text, Lattice.MAX_CELLS);
    Matcher size = BoardText.SIZE.matcher(lines.get(0));
    if (!size.matches()) {
      throw new BadInputException("a Nonogram's first line must be its rows and columns");
    }
    Lattice lattice = lattice(Long.parseLong(size.group(2)), Long.parseLong(size.group(1)));
    int count = lattice.width() + lattice.height();
    if (lines.size() - 1 != count) {
      throw new BadInputException(
          "the header says "
              + lattice.height()
              + " rows and "
              + lattice.width()
              + " columns, but "
              + (lines.size() - 1)
              + " lines of runs follow; an empty one is written 0");
    }
    return board(lattice, line -> runs(lines.get(1 + (lattice.width() + line) % count)));
  }

  static Lattice lattice(long width, long height) {
    Lattice.checkBoard(width, height);
    Lattice lattice = new Lattice((int) width, (int) height);
    Nonogram.checkSides(lattice);
    return lattice;
  }

  /** From the runs of each row, and then of each column. */
  static Board board(Lattice lattice, IntFunction<int[]> runs) {
    return new Board(
        lattice,
        IntStream.range(0, lattice.height() + lattice.width())
            .mapToObj(runs)
            .toArray(int[][]::new));
  }

  static int[] runs(String line) {
    String[] texts = GAP.split(line, Lattice.MAX_CELLS);
    return runs(Stream.of(texts));
  }

  /** Blanks and zeros are no runs. */
  private static int[] runs(Stream<String> texts) {
    return texts
        .mapToInt(
            text -> {
              int run = Clues.parse(text);
              if (run < Clues.BLANK) {
                throw new BadInputException(
                    Text.quote(text)
                        + " is not the length of a run; colours and runs not told are not supported");
              }
              return run;
            })
        .filter(run -> run > 0)
        .toArray();
  }

  /** janko.at stores no more than the picture. */
  private static Board ofPicture(Grid picture) {
    int[] shaded =
        picture.read(
            cell ->
                Clues.isBlank(cell) || cell.equals("0")
                    ? 0
                    : cell.matches("[xX#1]") ? 1 : Clues.UNREADABLE,
            "shaded or blank");
    List<int[]> lines = picture.lattice().lines();
    return board(
        picture.lattice(),
        line -> {
          String cells =
              IntStream.of(lines.get(line)).mapToObj(cell -> "" + shaded[cell]).collect(joining());
          return Stream.of(cells.split("0", 0))
              .mapToInt(String::length)
              .filter(run -> run > 0)
              .toArray();
        });
  }

  /** Each column has its slots from the board outward, and then each row. */
  static Board read(LinkReader link) {
    Lattice lattice = link.lattice();
    Nonogram.checkSides(lattice);
    int above = slots(lattice.height());
    int beside = slots(lattice.width());
    List<String> slots =
        Clues.texts(link.numbers(lattice.width() * above + lattice.height() * beside));
    return board(
        lattice,
        line ->
            line < lattice.height()
                ? runs(slots, lattice.width() * above + (line + 1) * beside - 1, -1, beside)
                : runs(slots, (line - lattice.height() + 1) * above - 1, -1, above));
  }

  /** One grid has the slots and the cells. A c marks a run that the player has ticked off. */
  static Board read(PzprFile file) {
    Lattice lattice = file.lattice();
    Nonogram.checkSides(lattice);
    int above = slots(lattice.height());
    int beside = slots(lattice.width());
    int width = beside + lattice.width();
    List<String> slots =
        file.grid(width, above + lattice.height()).stream()
            .map(text -> text.startsWith("c") ? text.substring(1) : text)
            .toList();
    return board(
        lattice,
        line ->
            line < lattice.height()
                ? runs(slots, (above + line) * width, 1, beside)
                : runs(slots, beside + line - lattice.height(), width, above));
  }

  private static int[] runs(List<String> slots, int first, int step, int count) {
    return runs(IntStream.range(0, count).mapToObj(i -> slots.get(first + i * step)));
  }
}
