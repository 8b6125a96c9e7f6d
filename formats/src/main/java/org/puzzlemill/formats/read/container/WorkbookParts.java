package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.Deflater;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.channels.CloseShieldChannel;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Copies the parts of a workbook that hold cells to a file of their own, once they have passed the
 * {@link WorkbookCheck}. fastexcel needs a file, and so can reach no part that was not checked.
 */
final class WorkbookParts {
  private static final int MAX_PARTS = 10_000;
  private static final String SAVE_AS = "; save it as .xlsx or as CSV";

  private WorkbookParts() {}

  static WorkbookCheck copyChecked(SeekableByteChannel file, Path copy) throws IOException {
    byte[] start = Channels.newInputStream(file.position(0)).readNBytes(8);
    if (start.length == 8 && ReadableWorkbook.isOLE2Header(start)) {
      throw new BadInputException(
          "an .xls workbook, or one with a password, is not read" + SAVE_AS);
    }
    WorkbookCheck check = new WorkbookCheck(file.size());
    SeekableByteChannel shielded = CloseShieldChannel.wrap(file);
    try (ZipFile zip =
            WorkbookDamage.guard(() -> ZipFile.builder().setSeekableByteChannel(shielded).get());
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
      for (ZipArchiveEntry entry : parts(zip)) {
        if (!WorkbookDamage.guard(() -> check.keeps(zip, entry))) {
          continue;
        }
        if (check.isUnusual(entry)) {
          rewrite(zip, entry, out);
        } else {
          try (InputStream packed = zip.getRawInputStream(entry)) {
            out.addRawArchiveEntry(withoutExtras(entry), packed);
          }
        }
      }
    }
    check.finish();
    return check;
  }

  private static void rewrite(ZipFile zip, ZipArchiveEntry entry, ZipArchiveOutputStream out)
      throws IOException {
    out.setLevel(Deflater.BEST_SPEED);
    out.putArchiveEntry(new ZipArchiveEntry(entry.getName()));
    try (InputStream part = ZipParts.open(zip, entry)) {
      UsualXml.rewrite(part, out);
    } catch (XMLStreamException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw WorkbookDamage.of("a part of it cannot be read");
    } finally {
      out.closeArchiveEntry();
    }
  }

  private static List<ZipArchiveEntry> parts(ZipFile zip) {
    if (zip.getEntry("mimetype") != null) {
      throw new BadInputException("an OpenDocument file, such as .ods, is not read" + SAVE_AS);
    } else if (zip.getEntry("xl/workbook.bin") != null) {
      throw new BadInputException("an .xlsb workbook is not read" + SAVE_AS);
    }
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    if (entries.size() > MAX_PARTS) {
      throw new BadInputException("the workbook has more than the limit of 10,000 parts");
    }
    return entries.stream()
        .filter(entry -> entry.getName().matches("(?is).*\\.(xml|rels)"))
        .toList();
  }

  private static ZipArchiveEntry withoutExtras(ZipArchiveEntry entry) {
    ZipArchiveEntry plain = new ZipArchiveEntry(entry.getName());
    plain.setMethod(entry.getMethod());
    plain.setCrc(entry.getCrc());
    plain.setSize(entry.getSize());
    plain.setCompressedSize(entry.getCompressedSize());
    return plain;
  }
}
