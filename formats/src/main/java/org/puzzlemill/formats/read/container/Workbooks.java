package org.puzzlemill.formats.read.container;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.channels.CloseShieldChannel;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Unpacks an Excel workbook into a CSV stream for each sheet, as Excel would save it.
 *
 * <p>A workbook that is damaged or passes a limit is refused with a {@link BadInputException},
 * mostly before its first sheet, and otherwise from a sheet's stream. What the visitor throws
 * passes through.
 */
public final class Workbooks {
  private static final int MAX_SHEETS = 10_000;
  private static final int MAX_SHEETS_LISTED = 20;
  private static final long MAX_CELLS = 250_000_000;
  private static final String SAVE_AS = " is not read; save it as .xlsx or as CSV";
  private static final String CONTENT_TYPES = "/[Content_Types].xml";

  private final WorkbookXml xml;
  private final List<SheetEntry> sheets = new ArrayList<>();
  private final Map<String, String> partsById = new HashMap<>();
  private String mainPart = "/xl/workbook.xml";
  private String stringsPart = "";
  private String stylesPart = "";
  private boolean startsIn1904;

  /** False if the writer says that the stored results of formulas cannot be relied on. */
  private boolean isCalculated = true;

  /** Takes the sheets. A stream is good until the call returns. */
  @FunctionalInterface
  public interface Sheets {
    void visit(String name, InputStream csv, SheetRows rows) throws IOException;
  }

  private record SheetEntry(String name, String number, String id, boolean isVisible) {}

  private Workbooks(WorkbookXml xml) {
    this.xml = xml;
  }

  /**
   * Visits each visible sheet that has a value, as {@code name/Sheet}. Leaves the channel open.
   *
   * @param sheet the name of the one sheet to read even if it is hidden, or its number from 1
   */
  public static void unpack(
      String name, SeekableByteChannel file, @Nullable String sheet, Sheets visitor)
      throws IOException {
    SeekableByteChannel shielded = CloseShieldChannel.wrap(file);
    try (ZipFile zip =
            WorkbookXml.guarded(ZipFile.builder().setSeekableByteChannel(shielded)::get);
        FileChannel spool = Scratch.open()) {
      Workbooks book = new Workbooks(new WorkbookXml(zip, file.size()));
      book.readContents();
      List<SheetEntry> chosen = book.chosen(sheet);
      List<SheetCells> cells = book.readSheets(chosen, spool);
      for (int i = 0; i < chosen.size(); i++) {
        if (cells.get(i).height > 0) {
          SheetCsv csv = new SheetCsv(cells.get(i));
          visitor.visit(name + "/" + chosen.get(i).name(), csv, csv.numbering);
        } else if (sheet != null) {
          throw new BadInputException("the sheet " + quoted(chosen.get(i)) + " is empty");
        }
      }
    }
  }

  private void readContents() throws IOException {
    if (xml.has("/mimetype")) {
      throw new BadInputException("an OpenDocument file, such as .ods," + SAVE_AS);
    } else if (xml.has("/xl/workbook.bin")) {
      throw new BadInputException("an .xlsb workbook" + SAVE_AS);
    } else if (xml.has(CONTENT_TYPES)) {
      xml.read(
          CONTENT_TYPES,
          element -> notePart(xml.attribute("ContentType"), xml.attribute("PartName")));
    }
    if (!xml.has(mainPart)) {
      throw new BadInputException(
          "this Office file has no sheets; only .xlsx and .xlsm workbooks are read");
    }
    xml.read(mainPart, this::noteSetting);
    String folder = FilenameUtils.getFullPath(mainPart);
    xml.read(
        folder + "_rels/" + FilenameUtils.getName(mainPart) + ".rels",
        element -> {
          String target = xml.attribute("Target");
          String part =
              FilenameUtils.normalize(target.startsWith("/") ? target : folder + target, true);
          partsById.put(xml.kept(xml.attribute("Id")), xml.kept(String.valueOf(part)));
        });
  }

  private void notePart(String type, String part) {
    if (type.endsWith("spreadsheetml.sharedStrings+xml")) {
      stringsPart = part;
    } else if (type.endsWith("spreadsheetml.styles+xml")) {
      stylesPart = part;
    } else if (type.matches(".{0,60}(spreadsheetml|ms-excel).{0,40}main\\+xml")
        && !part.isEmpty()) {
      mainPart = part;
    }
  }

  private void noteSetting(String element) {
    switch (element) {
      case "workbookPr" -> startsIn1904 |= xml.attribute("date1904").matches("1|true");
      case "calcPr" ->
          isCalculated =
              !xml.attribute("fullCalcOnLoad").matches("1|true")
                  && !xml.attribute("calcOnSave").matches("0|false");
      case "sheet" ->
          sheets.add(
              new SheetEntry(
                  xml.kept(xml.attribute("name")),
                  Integer.toString(sheets.size() + 1),
                  xml.kept(xml.attribute("id")),
                  !xml.attribute("state").matches("hidden|veryHidden")));
      default -> {}
    }
    if (sheets.size() > MAX_SHEETS) {
      throw new BadInputException("the workbook has more than the limit of 10,000 sheets");
    }
  }

  /** All are read before the first is visited, so that a damaged workbook gives no records. */
  private List<SheetCells> readSheets(List<SheetEntry> chosen, FileChannel spool)
      throws IOException {
    CellTexts texts = new CellTexts(xml, stringsPart, stylesPart, startsIn1904);
    List<SheetCells> all = new ArrayList<>();
    for (SheetEntry sheet : chosen) {
      all.add(
          new SheetCells(xml, partsById.getOrDefault(sheet.id(), ""), texts, isCalculated, spool));
    }
    if (all.stream().mapToLong(cells -> (long) cells.width * cells.height).sum() > MAX_CELLS) {
      throw new BadInputException("its sheets span more than the limit of 250 million cells");
    }
    return all;
  }

  /** A name wins over a number, as sheets are often named by one. */
  private List<SheetEntry> chosen(@Nullable String wanted) {
    if (wanted == null) {
      return sheets.stream().filter(SheetEntry::isVisible).toList();
    }
    return List.of(
        sheets.stream()
            .filter(each -> wanted.equalsIgnoreCase(each.name()))
            .findFirst()
            .or(() -> sheets.stream().filter(each -> wanted.equals(each.number())).findFirst())
            .orElseThrow(() -> unknown(wanted)));
  }

  private BadInputException unknown(String wanted) {
    String names =
        sheets.stream().limit(MAX_SHEETS_LISTED).map(Workbooks::quoted).collect(joining(", "));
    String more = sheets.size() > MAX_SHEETS_LISTED ? " and more" : "";
    return new BadInputException(
        "there is no sheet " + Excerpts.quote(wanted) + "; the sheets are " + names + more);
  }

  private static String quoted(SheetEntry sheet) {
    return Excerpts.quote(sheet.name());
  }
}
