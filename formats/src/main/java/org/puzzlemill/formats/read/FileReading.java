package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.Archives;
import org.puzzlemill.formats.read.container.Spool;
import org.puzzlemill.formats.read.container.Workbooks;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.formats.read.layout.Tape;
import org.puzzlemill.formats.read.layout.numpy.NumpyLayout;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.formats.read.roles.FileReport;
import org.puzzlemill.formats.read.roles.FileRoles;
import org.puzzlemill.formats.read.roles.Records;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/** Gives each file to its layout. */
record FileReading(
    ReadOptions options, Allowance allowance, InOrder sink, BiConsumer<String, FileReport> reports)
    implements Archives.Visitor {

  @Override
  public void stream(String name, InputStream source, boolean wasPacked) throws IOException {
    source.mark(8);
    String start = new String(source.readNBytes(8), ISO_8859_1);
    source.reset();
    if (start.startsWith("PAR1")) {
      try (SeekableByteChannel copy = Spool.copyOf(allowance.limited(source))) {
        readItems(name, items -> ParquetLayout.read(copy, items));
      }
      return;
    }
    InputStream bytes = CloseShieldInputStream.wrap(allowance.counted(source, wasPacked));
    if (start.startsWith("\u0093NUMPY")) {
      readBinary(name, items -> NumpyLayout.readArray(bytes, items));
    } else if (start.startsWith("ARROW1") || start.startsWith("\u00ff\u00ff\u00ff\u00ff")) {
      sink.addFile(name, "an Arrow file must be saved as Parquet");
    } else if (start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
      sink.addFile(
          name, "a workbook of the old format, or with a password, must be saved as .xlsx or CSV");
    } else {
      read(name, null, items -> readText(bytes, items));
    }
    if (wasPacked) {
      // Only an archive's end shows that it is whole.
      allowance.counted(source, true).transferTo(OutputStream.nullOutputStream());
    }
  }

  @Override
  public void workbook(String name, SeekableByteChannel file) throws IOException {
    AtomicBoolean hasBegun = new AtomicBoolean();
    // A failure within a sheet names that sheet already.
    AtomicBoolean isInSheet = new AtomicBoolean();
    try {
      Workbooks.unpack(
          name,
          file,
          options.sheet(),
          (sheet, csv, rows) -> {
            hasBegun.set(true);
            isInSheet.set(true);
            read(
                sheet,
                rows::rowOf,
                items -> {
                  items.remark(0, sheet.substring(Math.min(name.length() + 1, sheet.length())));
                  return readText(allowance.counted(csv, true), items);
                });
            isInSheet.set(false);
          });
    } catch (BadInputException e) {
      if (hasBegun.get()) {
        throw isInSheet.get() ? e : new BadInputException(name + ": " + e.getMessage());
      }
      sink.addFile(name, String.valueOf(e.getMessage()));
      return;
    }
    if (!hasBegun.get()) {
      sink.addEmptyFile(name, "the workbook is empty");
    }
  }

  @Override
  public void arrays(String name, ZipFile zip) throws IOException {
    readItems(name, items -> NumpyLayout.readArchive(zip, items));
  }

  /** For a layout that unpacks by itself, and whose records are what counts towards the limit. */
  private void readItems(String name, IOConsumer<Items> layout) throws IOException {
    readBinary(name, items -> layout.accept(allowance.counted(items)));
  }

  private void readBinary(String name, IOConsumer<Items> layout) throws IOException {
    read(
        name,
        null,
        items -> {
          layout.accept(items);
          return "";
        });
  }

  /** {@code layout} returns why the file has no records, should it have none. */
  private void read(
      String name, @Nullable LongUnaryOperator rowOfLine, IOFunction<FileRoles, String> layout)
      throws IOException {
    Records records = new Records(name, rowOfLine, sink);
    FileRoles items = new FileRoles(name, options.choices(), records, allowance::onPuzzle);
    try {
      String hint = layout.apply(items);
      FileReport report = items.finish();
      if (records.count() > 0) {
        reports.accept(name, report);
      } else {
        sink.addEmptyFile(name, records.firstMiss().orElse(hint));
      }
    } catch (Records.DoubtException e) {
      sink.addFile(name, e.question());
    } catch (CorpusReader.EnoughException e) {
      reports.accept(name, items.report());
      throw e;
    } catch (BadInputException e) {
      if (records.count() > 0 || items.holdsRecords() || allowance.isBarren()) {
        throw new BadInputException(name + ": " + e.getMessage());
      }
      sink.addFile(name, Entry.Unreadable.of(e));
    } catch (IOException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }

  /** Most files are UTF-8 already, and are not touched. */
  private String readText(InputStream source, FileRoles items) throws IOException {
    InputStream bytes = new BufferedInputStream(source);
    bytes.mark(1 << 16);
    boolean isUtf8 = decode(bytes).getEncoding().equals(UTF_8.name());
    bytes.reset();
    if (!isUtf8) {
      bytes = ReaderInputStream.builder().setReader(decode(bytes)).setCharset(UTF_8).get();
    }
    BOMInputStream utf8 = BOMInputStream.builder().setInputStream(bytes).get();
    Tape tape = null;
    if (items.wantOriginals()) {
      tape = new Tape(utf8.hasBOM() ? utf8.getBOM().getBytes() : new byte[0]);
    }
    return new TextLayouts(utf8, tape, items, options.choices()).read();
  }

  /**
   * Despite its name, the library's reader decodes any text: by its byte-order mark, or else as
   * UTF-8.
   */
  static XmlStreamReader decode(InputStream bytes) throws IOException {
    return XmlStreamReader.builder().setInputStream(bytes).get();
  }
}
