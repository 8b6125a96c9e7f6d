package org.puzzlemill.formats.read.container;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.scratch.Scratch;
import org.puzzlemill.solver.scratch.TemporaryPath;

/**
 * Unpacks an Excel workbook into a CSV stream for each sheet, as Excel would save it.
 *
 * <p>A workbook that is damaged or passes a limit is refused with a {@link BadInputException},
 * mostly before its first sheet, and otherwise from a sheet's stream. What the visitor throws
 * passes through.
 */
public final class Workbooks {
  private static final int MAX_SHEETS_LISTED = 20;

  /** Takes the sheets. A stream is good until the call returns. */
  @FunctionalInterface
  public interface Sheets {
    void visit(String name, InputStream csv, SheetRows rows) throws IOException;
  }

  private Workbooks() {}

  /**
   * Visits each visible sheet that has a value, as {@code name/Sheet}. Leaves the channel open.
   *
   * @param sheet the name of the one sheet to read even if it is hidden, or its number from 1
   */
  public static void unpack(
      String name, SeekableByteChannel file, @Nullable String sheet, Sheets visitor)
      throws IOException {
    try (TemporaryPath copy = Scratch.file()) {
      WorkbookCheck check = WorkbookParts.copyChecked(file, copy.path());
      ReadingOptions options = new ReadingOptions(check.hasStyles(), false);
      try (ReadableWorkbook book =
          WorkbookDamage.guard(() -> new ReadableWorkbook(copy.path().toFile(), options))) {
        // The library holds the file open, and needs its name no further.
        Files.delete(copy.path());
        for (Sheet each : chosen(book.getSheets().toList(), sheet)) {
          try (SheetCsv csv = new SheetCsv(each, new CellTexts(check.lacksResults()))) {
            if (!csv.isEmpty()) {
              visitor.visit(name + "/" + each.getName(), csv, csv.numbering());
            } else if (sheet != null) {
              throw new BadInputException("the sheet " + quoted(each) + " is empty");
            }
          }
        }
      }
    }
  }

  /** A name wins over a number, as sheets are often named by one. */
  private static List<Sheet> chosen(List<Sheet> all, @Nullable String wanted) {
    if (wanted == null) {
      return all.stream().filter(each -> each.getVisibility() == SheetVisibility.VISIBLE).toList();
    }
    return List.of(
        all.stream()
            .filter(each -> wanted.equalsIgnoreCase(each.getName()))
            .findFirst()
            .or(() -> all.stream().filter(each -> wanted.equals(number(each))).findFirst())
            .orElseThrow(() -> unknown(wanted, all)));
  }

  private static BadInputException unknown(String wanted, List<Sheet> all) {
    return new BadInputException(
        "there is no sheet "
            + Excerpts.quote(wanted)
            + "; the sheets are "
            + all.stream().limit(MAX_SHEETS_LISTED).map(Workbooks::quoted).collect(joining(", "))
            + (all.size() > MAX_SHEETS_LISTED ? " and more" : ""));
  }

  private static String number(Sheet sheet) {
    return Integer.toString(sheet.getIndex() + 1);
  }

  private static String quoted(Sheet sheet) {
    return Excerpts.quote(String.valueOf(sheet.getName()));
  }
}
