package org.puzzlemill.formats.read;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.puzzlemill.solver.core.BadInputException;

/** Tells a text's format from its start, once, and hands it to that format's reader. */
final class TextFormats {
  private static final int HEAD_CHARACTERS = 1 << 16;
  private static final int SAMPLE_LINES = 60;

  /** Past the size limit, so that a 49×49 grid is refused as a grid and not row by row. */
  private static final int LONGEST_ROW = 49;

  private TextFormats() {}

  static void read(Reader source, Records records) throws IOException {
    BufferedReader text = new BufferedReader(source, HEAD_CHARACTERS);
    text.mark(HEAD_CHARACTERS);
    char[] buffer = new char[HEAD_CHARACTERS];
    String head = new String(buffer, 0, IOUtils.read(text, buffer));
    text.reset();
    List<String> sample = sample(head);
    ReadOptions options = records.options();
    Lines lines = new Lines(text);
    Optional<TableReader.Table> table = TableReader.recognise(sample, options);
    if (table.isPresent()) {
      table.get().read(lines, records);
    } else if (options.column() != null) {
      throw new BadInputException(
          "no table with the column " + Records.quote(options.column()) + " was found");
    } else if (areGridRows(sample, options)) {
      new GridReader(records, sample).read(lines);
    } else {
      new LineReader(records).read(lines);
    }
  }

  /** The first whole lines that can hold a record. */
  private static List<String> sample(String head) {
    int end =
        head.length() < HEAD_CHARACTERS
            ? -1
            : Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
    return (end < 0 ? head : head.substring(0, end))
        .lines()
        .filter(line -> !Lines.isFiller(line))
        .limit(SAMPLE_LINES)
        .toList();
  }

  /** Whether more lines are rows of a grid than whole puzzles. */
  private static boolean areGridRows(List<String> sample, ReadOptions options) {
    int rows = 0;
    int puzzles = 0;
    for (String line : sample) {
      if (SudokuText.classic(line, options) != null) {
        puzzles++;
      } else if (!Cells.isRule(line)) {
        boolean isPuzzle = isPuzzle(line, options);
        puzzles += isPuzzle ? 1 : 0;
        rows +=
            !isPuzzle && Cells.ofRow(line).size() <= LONGEST_ROW && GridReader.isRow(line, options)
                ? 1
                : 0;
      }
    }
    return (rows > puzzles && rows >= 3) || (puzzles == 0 && GridReader.hasEmptyFields(sample));
  }

  /** Sixteen cells are a 4×4 puzzle if their digits allow it, and otherwise a row of a 16×16. */
  private static boolean isPuzzle(String line, ReadOptions options) {
    try {
      return LineReader.split(line, options)
          .map(fields -> PuzzleText.parse(fields.puzzle(), "", options))
          .isPresent();
    } catch (BadInputException e) {
      return false;
    }
  }
}
