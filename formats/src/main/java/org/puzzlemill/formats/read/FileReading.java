package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.Archives;
import org.puzzlemill.formats.read.container.Pipe;
import org.puzzlemill.formats.read.container.Spool;
import org.puzzlemill.formats.read.container.Workbooks;
import org.puzzlemill.formats.read.detection.PipeHead;
import org.puzzlemill.formats.read.detection.TextLayouts;
import org.puzzlemill.formats.read.detection.Utf8Text;
import org.puzzlemill.formats.read.layout.Tape;
import org.puzzlemill.formats.read.layout.numpy.NumpyLayout;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.formats.read.roles.FileReport;
import org.puzzlemill.formats.read.roles.FileRoles;
import org.puzzlemill.formats.read.roles.Records;
import org.puzzlemill.formats.read.roles.Scope;
import org.puzzlemill.formats.read.stretch.Helpers;
import org.puzzlemill.formats.read.stretch.RowGroups;
import org.puzzlemill.formats.read.stretch.TextPieces;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/** Gives each file to its layout. With several threads, a large one is read by {@link Helpers}. */
record FileReading(
    ReadOptions options,
    int threads,
    Allowance allowance,
    InOrder sink,
    BiConsumer<String, FileReport> reports,
    @Nullable Pipe pipe)
    implements Archives.Visitor {
  void read(String name, InputStream bytes) throws IOException {
    PipeHead head =
        pipe == null
            ? new PipeHead(bytes, 0, false)
            : PipeHead.of(pipe, Scope.of(options.choices()).probe());
    if (head.endsInPause()) {
      // It is plain text, and a look for anything else would wait for further bytes.
      Utf8Text text = Utf8Text.ofUtf8(head.bytes());
      int length = head.length() - text.mark().length;
      read(name, null, items -> readText(text, length, pipe, items));
    } else {
      new Archives(this, allowance::limited).unpack(name, head.bytes());
    }
  }

  @Override
  public void stream(String name, InputStream source, boolean wasPacked) throws IOException {
    source.mark(8);
    byte[] signature = source.readNBytes(8);
    String start = new String(signature, ISO_8859_1);
    source.reset();
    if (ParquetLayout.recognises(signature)) {
      try (SeekableByteChannel copy = Spool.copyOf(allowance.limited(source))) {
        readBinary(name, roles -> RowGroups.read(copy, allowance.counted(roles), helpers(roles)));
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
      read(name, null, items -> readText(bytes, wasPacked ? null : pipe, items));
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
                  return readText(allowance.counted(csv, true), null, items);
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
    readBinary(name, roles -> NumpyLayout.readArchive(zip, allowance.counted(roles)));
  }

  private void readBinary(String name, IOConsumer<FileRoles> layout) throws IOException {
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

  /** {@code direct} is the pipe whose own bytes the source gives, if there is one. */
  private String readText(InputStream source, @Nullable Pipe direct, FileRoles items)
      throws IOException {
    Utf8Text text = Utf8Text.of(source);
    return readText(text, TextLayouts.HEAD_BYTES, text.wasUtf8() ? direct : null, items);
  }

  private String readText(Utf8Text text, int headBytes, @Nullable Pipe direct, FileRoles items)
      throws IOException {
    Tape tape = items.wantOriginals() ? new Tape(text.mark()) : null;
    TextPieces pieces = new TextPieces(text.bytes(), direct, helpers(items));
    return new TextLayouts(pieces, headBytes, tape, items, options.choices(), pieces::readAll)
        .read();
  }

  /** Originals are cut from one unbroken text, and a sheet's rows are numbered as it is read. */
  private Helpers helpers(FileRoles roles) {
    boolean isAlone = roles.wantOriginals() || roles.losesBlankEdges();
    return new Helpers(isAlone ? 1 : threads, roles, options.choices(), sink);
  }
}
