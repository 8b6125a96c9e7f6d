package org.puzzlemill.formats.read.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The cells of one sheet that have a value or a formula. They wait in a temporary file, because the
 * sheet's width and its merged ranges are known only at its end.
 */
final class SheetCells {
  /** Excel's own limits. */
  private static final int MAX_ROWS = 1 << 20;

  private static final int MAX_COLUMNS = 1 << 14;

  /** A board has no longer text in a cell. */
  private static final int MAX_CLUE_LENGTH = 2;

  /** A puzzle in one cell has at least as many characters besides letters. */
  private static final int MIN_PUZZLE_LENGTH = 16;

  /** A table this wide has a column for each cell of a Sudoku. */
  private static final int FLAT_WIDTH = 81;

  /** Rows count from 1 and columns from 0. */
  record SheetCell(int row, int column, String text) {}

  /** The first column of a merged range. */
  record MergedRange(int column, int top, int bottom) {}

  final Queue<MergedRange> merged = new PriorityQueue<>(Comparator.comparingInt(MergedRange::top));
  int width;
  int height;

  private final WorkbookXml xml;
  private final CellTexts texts;
  private final FileChannel spool;
  private final long start;
  private long count;
  private int row;
  private int column;
  private int borderedWidth;
  private int borderedHeight;
  private boolean isBoard = true;
  private boolean hasPuzzleInACell;

  /** Whether a formula's stored 0 is its result, and not a script's placeholder. */
  private boolean isCalculated;

  /** Reads a sheet to the end of the spool, which the sheets of a workbook share. */
  SheetCells(WorkbookXml xml, String part, CellTexts texts, boolean isCalculated, FileChannel spool)
      throws IOException {
    this.xml = xml;
    this.texts = texts;
    this.isCalculated = isCalculated;
    this.spool = spool;
    start = spool.position();
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(spool)));
    xml.read(
        part,
        element -> {
          switch (element) {
            case "row" -> startRow(xml.attribute("r"));
            case "c" -> readCell(out);
            case "mergeCell" -> addMerged(xml.kept(xml.attribute("ref")).split(":", -1));
            case "extLst" -> xml.forEachInside(ignored -> {});
            default -> {}
          }
        });
    out.flush();
    if (isBoard && count > 0) {
      width = Math.max(width, borderedWidth);
      height = Math.max(height, borderedHeight);
    }
  }

  /** Gives the cells in order, and then null. Only one sheet can be open at a time. */
  IOSupplier<@Nullable SheetCell> open() throws IOException {
    DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Channels.newInputStream(spool.position(start))));
    return () -> count-- > 0 ? new SheetCell(in.readInt(), in.readShort(), readText(in)) : null;
  }

  private void startRow(String number) {
    row = Math.max(row + 1, number.isEmpty() ? 0 : Integer.parseInt(number));
    column = -1;
    if (row > MAX_ROWS) {
      throw WorkbookXml.damaged("a row is out of its place");
    }
  }

  private void readCell(DataOutputStream out) throws IOException {
    String address = xml.attribute("r");
    String type = xml.attribute("t");
    int style = Integer.parseInt("0" + xml.attribute("s"));
    int place = address.isEmpty() ? column + 1 : columnOf(address);
    if (row == 0 || place <= column || place >= MAX_COLUMNS) {
      throw WorkbookXml.damaged("a cell is out of its place");
    }
    column = place;
    StringBuilder stored = new StringBuilder();
    StringBuilder formula = new StringBuilder();
    xml.forEachInside(
        element -> {
          switch (element) {
            case "v", "is" -> stored.replace(0, stored.length(), xml.text());
            case "f" -> formula.replace(0, formula.length(), "=" + xml.text());
            default -> {}
          }
        });
    String text = stored.isEmpty() ? "" : texts.of(type, style, stored.toString());
    boolean mayLackResult =
        !formula.isEmpty() && (text.isEmpty() ? !type.equals("str") : text.equals("0"));
    isCalculated |= !formula.isEmpty() && !mayLackResult && !text.isEmpty();
    if (texts.hasBorder(style)) {
      borderedWidth = Math.max(borderedWidth, column + 1);
      borderedHeight = row;
    }
    if (mayLackResult || !text.isEmpty()) {
      count++;
      width = Math.max(width, column + 1);
      height = row;
      hasPuzzleInACell =
          hasPuzzleInACell
              || text.chars().filter(c -> !Character.isLetter(c)).count() >= MIN_PUZZLE_LENGTH;
      isBoard &= text.length() <= MAX_CLUE_LENGTH;
      // A shared string goes by its number, or a small workbook could fill the disk.
      boolean isShared = type.equals("s") && !mayLackResult;
      byte[] bytes =
          (mayLackResult ? text + formula : isShared ? stored.toString() : text).getBytes(UTF_8);
      out.writeInt(row);
      out.writeShort(column);
      out.writeByte(mayLackResult ? 'f' : isShared ? 's' : 't');
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  /**
   * A formula that may lack its result was spooled as {@code =A1} or {@code 0=A1}. In a table it is
   * one field's text. Among boards it would hide where they begin and end, so the sheet is refused.
   */
  private String readText(DataInputStream in) throws IOException {
    byte kind = in.readByte();
    String text = new String(in.readNBytes(in.readInt()), UTF_8);
    if (kind != 'f') {
      return kind == 's' ? texts.of("s", 0, text) : text;
    } else if (isCalculated && text.startsWith("0")) {
      return "0";
    }
    String formula = text.substring(text.indexOf('='));
    if (!hasPuzzleInACell && width < FLAT_WIDTH) {
      throw new BadInputException(
          "the formula %s was never calculated; recalculate the workbook in a spreadsheet program and save it, or write values in place of formulas"
              .formatted(Excerpts.quote(formula)));
    }
    return formula;
  }

  private void addMerged(String[] corners) {
    int top = Integer.parseInt(corners[0].replaceAll("\\D", ""));
    int bottom = Integer.parseInt(corners[corners.length - 1].replaceAll("\\D", ""));
    if (bottom > top) {
      merged.add(new MergedRange(columnOf(corners[0]), top, bottom));
    }
  }

  /** Of an address such as {@code AB12}. */
  private static int columnOf(String address) {
    int number = 0;
    for (int i = 0; i < address.length() && number <= MAX_COLUMNS; i++) {
      int letter = Character.digit(address.charAt(i), Character.MAX_RADIX) - 9;
      number = letter > 0 ? 26 * number + letter : number;
    }
    return number - 1;
  }
}
