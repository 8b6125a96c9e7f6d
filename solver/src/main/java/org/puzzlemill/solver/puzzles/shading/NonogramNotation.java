package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.regex.Matcher;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/** A Nonogram as lists of runs, as a .non file, or as its solution alone. */
final class NonogramNotation extends BoardNotation {
  NonogramNotation(Nonogram genre) {
    super(genre);
  }

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.PARAGRAPHS;
  }

  @Override
  public boolean isToldBySolution() {
    return true;
  }

  @Override
  protected Board readRows(Source source) {
    BoardRecord record = new BoardRecord(source);
    return record.isSolutionAlone()
        ? ofPicture(record.grid())
        : NonFile.isOne(source.text())
            ? NonFile.read(source.text(), genre)
            : ofLists(source.text());
  }

  /** A header with the rows and columns, a line for each column, and then one for each row. */
  private Board ofLists(String text) {
    List<String> lines = Text.lines(text, Lattice.MAX_CELLS);
    Matcher size = BoardText.SIZE.matcher(lines.get(0));
    if (!size.matches()) {
      throw new BadInputException("a Nonogram's first line must be its rows and columns");
    }
    Board blank =
        genre.blank(Lattice.ofBoard(Long.parseLong(size.group(2)), Long.parseLong(size.group(1))));
    Lattice cells = blank.lattice();
    int count = cells.width() + cells.height();
    if (lines.size() - 1 != count) {
      throw new BadInputException(
          "the header says %s rows and %s columns, but %s lines of runs follow; an empty one is written 0"
              .formatted(cells.height(), cells.width(), lines.size() - 1));
    }
    return blank.with(
        Nonogram.RUNS, line -> Nonogram.RUNS.parse(lines.get(1 + (cells.width() + line) % count)));
  }

  /** janko.at stores no more than the picture. */
  private Board ofPicture(TextGrid picture) {
    int[] cells =
        picture.read(
            cell ->
                Clues.isBlank(cell) || cell.equals("0")
                    ? 0
                    : cell.matches("[xX#1]") ? 1 : Clues.UNREADABLE,
            "shaded or blank");
    MarkedCells shaded = new MarkedCells(picture.lattice(), cell -> cells[cell] == 1);
    List<int[]> lines = picture.lattice().lines();
    return genre.blank(picture.lattice()).with(Nonogram.RUNS, line -> shaded.runs(lines.get(line)));
  }
}
