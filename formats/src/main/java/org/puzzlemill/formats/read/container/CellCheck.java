package org.puzzlemill.formats.read.container;

import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.CellAddress;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Follows the elements of a workbook's parts, and bounds the memory and time that fastexcel will
 * spend on them. It goes by an element's name alone, as the library does.
 */
final class CellCheck {
  /** Excel's own limits. */
  static final int MAX_ROWS = 1 << 20;

  private static final int MAX_COLUMNS = 1 << 14;

  /** Empty cells count too, where a value stands to the right of them. */
  static final long MAX_CELLS = 250_000_000;

  /** The library looks through all of these for every cell. */
  private static final int MAX_ARRAY_FORMULAS = 1_000;

  /** Parsing a number takes time by the square of its length. */
  private static final int MAX_NUMBER_LENGTH = 400;

  private static final int STRING_BYTES = 52;
  private static final int ENTRY_BYTES = 160;

  private final MemoryBudget budget;
  private final RecordSize record = new RecordSize();
  private final StringBuilder value = new StringBuilder();
  private int openRecords;
  private int openStrings;
  private boolean isInValue;
  private boolean isInFormula;
  private boolean isFormulaKept;
  private String cellType = "n";
  private boolean hasFormula;
  private long formulaLength;
  private long longestFormula;
  private int arrayFormulas;
  private int nextColumn;
  private long cells;
  private long strings;
  private long highestStringUsed = -1;
  private boolean lacksResults;

  CellCheck(MemoryBudget budget) {
    this.budget = budget;
  }

  /** How many shared strings have gone by. */
  long strings() {
    return strings;
  }

  long highestStringUsed() {
    return highestStringUsed;
  }

  boolean lacksResults() {
    return lacksResults;
  }

  static BadInputException tooManyCells() {
    return new BadInputException("its sheets span more than the limit of 250 million cells");
  }

  void start(XMLStreamReader xml) {
    if (isInValue || isInFormula) {
      throw WorkbookDamage.of("a value has elements in it");
    }
    switch (xml.getLocalName()) {
      case "row" -> {
        openRecord();
        nextColumn = 0;
      }
      case "si" -> {
        openRecord();
        openStrings++;
        strings++;
        budget.take(STRING_BYTES);
      }
      case "c" -> startCell(xml.getAttributeValue(null, "r"), xml.getAttributeValue(null, "t"));
      case "v" -> {
        isInValue = true;
        value.setLength(0);
      }
      case "f" ->
          startFormula(xml.getAttributeValue(null, "t"), xml.getAttributeValue(null, "ref"));
      case "Relationship", "sheet", "xf", "numFmt" -> keepAttributes(xml);
      default -> {}
    }
  }

  void text(XMLStreamReader xml) {
    int length = xml.getTextLength();
    if (openRecords > 0) {
      record.add(1, length);
    }
    if (openStrings > 0 || (isInFormula && isFormulaKept)) {
      budget.take(xml.getText().chars().allMatch(c -> c < 256) ? length : 2L * length);
    }
    if (isInFormula) {
      formulaLength += length;
      longestFormula = Math.max(longestFormula, formulaLength);
    } else if (isInValue && !cellType.equals("str")) {
      value.append(xml.getTextCharacters(), xml.getTextStart(), length);
      if (value.length() > MAX_NUMBER_LENGTH) {
        throw WorkbookDamage.of("a number is longer than any that Excel writes");
      }
    }
  }

  void end(String name) {
    switch (name) {
      case "row" -> openRecords--;
      case "si" -> {
        openRecords--;
        openStrings--;
      }
      case "c" -> lacksResults |= hasFormula && value.isEmpty() && !cellType.equals("str");
      case "v" -> {
        isInValue = false;
        if (cellType.equals("s") && !value.isEmpty()) {
          highestStringUsed = Math.max(highestStringUsed, Integer.parseInt(value.toString()));
        }
      }
      case "f" -> isInFormula = false;
      default -> {}
    }
  }

  private void openRecord() {
    if (openRecords++ == 0) {
      record.clear();
    }
  }

  private void startCell(@Nullable String address, @Nullable String type) {
    cellType = type == null ? "n" : type;
    hasFormula = false;
    value.setLength(0);
    if (openRecords == 0) {
      return;
    }
    int column = address == null ? nextColumn : new CellAddress(address).getColumn();
    if (column < nextColumn || column >= MAX_COLUMNS) {
      throw WorkbookDamage.of("a cell is out of its place");
    }
    cells += column + 1 - nextColumn;
    nextColumn = column + 1;
    if (cells > MAX_CELLS) {
      throw tooManyCells();
    }
  }

  /** A formula with a range is kept, and each cell that shares it gets a copy. */
  private void startFormula(@Nullable String type, @Nullable String range) {
    isInFormula = true;
    hasFormula = true;
    isFormulaKept = range != null;
    formulaLength = 0;
    if (isFormulaKept) {
      budget.take(ENTRY_BYTES);
    } else if ("shared".equals(type)) {
      record.add(1, longestFormula);
    }
    if ("array".equals(type) && ++arrayFormulas > MAX_ARRAY_FORMULAS) {
      throw new BadInputException(
          "it has more than the limit of 1,000 array formulas; save it as CSV");
    }
  }

  private void keepAttributes(XMLStreamReader xml) {
    budget.take(ENTRY_BYTES);
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      budget.take(2L * xml.getAttributeValue(i).length());
    }
  }
}
