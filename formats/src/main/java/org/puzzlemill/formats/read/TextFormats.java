package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;

/** Tells a text's format from its start, once, and hands it to that format's reader. */
final class TextFormats {
  private static final int HEAD_BYTES = 1 << 16;
  private static final int SAMPLE_LINES = 60;

  /** Past the size limit, so that a 49×49 grid is refused as a grid and not row by row. */
  static final int LONGEST_ROW = 49;

  /** A size, or a row of digits and blanks. */
  private static final Pattern SMALL_BOARD = Pattern.compile("[\\d ]*+[._-][\\d._ -]*+|\\d+ \\d+");

  private TextFormats() {}

  static void read(InputStream utf8, Records records) throws IOException {
    byte[] start = utf8.readNBytes(HEAD_BYTES);
    InputStream text = new SequenceInputStream(new ByteArrayInputStream(start), utf8);
    String head = new String(start, UTF_8);
    boolean isWhole = start.length < HEAD_BYTES;
    List<String> sample = sample(head, isWhole);
    Kind kind = records.options().kind();
    if (head.indexOf(0) != head.lastIndexOf(0)) {
      records.refuse(
          head.startsWith("PK")
              ? "a spreadsheet must be saved as CSV"
              : "this is a binary file, or UTF-16 without a byte-order mark");
    } else if (JsonReader.areLines(sample)) {
      JsonReader.readLines(new Lines(text), records);
    } else if (JsonReader.recognises(sample)) {
      JsonReader.read(new InputStreamReader(text, UTF_8), records);
    } else if (XmlReader.recognises(sample)) {
      XmlReader.read(new InputStreamReader(text, UTF_8), records);
    } else if (kind == Kind.CNF
        || CnfReader.recognises(sample, isWhole || sample.size() < SAMPLE_LINES)) {
      CnfReader.read(new Lines(text), records);
    } else if (kind == Kind.FORMULA) {
      FormulaReader.read(new Lines(text), records);
    } else {
      readPuzzles(sample, new Lines(text), records);
    }
  }

  private static void readPuzzles(List<String> sample, Lines lines, Records records)
      throws IOException {
    ReadOptions options = records.options();
    Kind kind = options.kind();
    Optional<TableReader.Table> table = TableReader.recognise(sample, options);
    boolean mayBeAnything = kind == null && options.symbols() == null && options.box() == null;
    if (table.isPresent()) {
      table.get().read(lines, records);
    } else if (options.column() != null) {
      throw new BadInputException(
          "no table with the column " + Records.quote(options.column()) + " was found");
    } else if (sample.stream().anyMatch(line -> LinkText.find(line, options).isPresent())
        && !areGridRows(sample, options)) {
      new LineReader(records).read(lines);
    } else if (kind == Kind.SLITHERLINK || kind == Kind.NUMBERLINK) {
      new BoardReader(records, kind).read(lines);
    } else if (mayBeAnything && BoardReader.isNumberlink(sample)) {
      new BoardReader(records, Kind.NUMBERLINK).read(lines);
    } else if (SectionReader.recognises(sample)) {
      SectionReader.read(lines, records);
    } else if (areGridRows(sample, options)) {
      new GridReader(records, sample).read(lines);
    } else if (mayBeAnything
        && FormulaReader.recognises(sample)
        && sample.stream().noneMatch(line -> isPuzzle(line, options))) {
      FormulaReader.read(lines, records);
    } else {
      new LineReader(records).read(lines);
      if (records.count() == 0
          && sample.stream().anyMatch(line -> SMALL_BOARD.matcher(line).matches())) {
        records.refuse("a bare grid needs --kind");
      }
    }
  }

  /** The first whole lines that can hold a record. */
  private static List<String> sample(String head, boolean isWhole) {
    int end = isWhole ? -1 : Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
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
  static boolean isPuzzle(String line, ReadOptions options) {
    return LineReader.split(line, options)
        .filter(fields -> PuzzleText.isReadable(fields.puzzle(), options))
        .isPresent();
  }
}
