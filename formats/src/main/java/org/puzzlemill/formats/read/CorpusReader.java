package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.corpus.ClassicRecord;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.RecordSink;

/**
 * Streams a corpus's records to a consumer, in order and in bounded memory.
 *
 * <p>A record that cannot be read is handed over as unreadable, in its place. A file that cannot be
 * read as a whole, is ambiguous or passes a limit ends the reading with a {@link BadInputException}
 * that names it.
 */
public final class CorpusReader {
  /** Changes whenever some file is read otherwise, so that no stored run passes for a new one. */
  public static final int VERSION = 1;

  /** An archive that gives this much without a record is taken to go on for ever. */
  private static final long MAX_BARREN_BYTES = 64 << 20;

  private static final int MAX_BARREN_FILES = 50_000;

  private final ReadOptions options;
  private final long maxBytes;
  private long bytesRead;
  private long barrenBytes;
  private boolean hasRecords;

  /** Among other files such a file is an unreadable record; a corpus of nothing else is refused. */
  private final Queue<Entry> withoutPuzzles = new ArrayDeque<>();

  /** The corpus has passed the limit on its size. */
  public static final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLargeException(long maxBytes) {
      super("the corpus is over the limit of " + (maxBytes >> 20) + " MB unpacked");
    }
  }

  public CorpusReader(ReadOptions options) {
    this(options, Long.MAX_VALUE);
  }

  /** A reader for one corpus of at most so many bytes, counted after unpacking. */
  public CorpusReader(ReadOptions options, long maxBytes) {
    this.options = options;
    this.maxBytes = maxBytes;
  }

  public void read(Corpus corpus, RecordSink sink) throws IOException {
    RecordSink inOrder =
        new RecordSink() {
          @Override
          public void add(Entry entry) {
            beforeRecord(sink);
            sink.add(entry);
          }

          @Override
          public void add(ClassicRecord record) {
            beforeRecord(sink);
            sink.add(record);
          }
        };
    corpus.forEach(
        new Archives(
                (name, bytes, wasPacked) -> read(name, counted(bytes, wasPacked), inOrder),
                this::limited)
            ::unpack);
    if (!hasRecords) {
      Entry only = withoutPuzzles.size() == 1 ? withoutPuzzles.element() : null;
      throw new BadInputException(
          only == null
              ? "no puzzle was found"
              : only.source() + ": " + ((Entry.Unreadable) only.content()).cause());
    }
    withoutPuzzles.forEach(sink::add);
  }

  private void beforeRecord(RecordSink sink) {
    hasRecords = true;
    barrenBytes = 0;
    while (!withoutPuzzles.isEmpty()) {
      sink.add(withoutPuzzles.remove());
    }
  }

  private void read(String name, InputStream bytes, RecordSink sink) throws IOException {
    Records records = new Records(name, options, sink);
    try {
      TextFormats.read(asUtf8(bytes), records);
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage());
    } catch (IOException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
    if (records.count() == 0
        && withoutPuzzles.add(records.none())
        && withoutPuzzles.size() > MAX_BARREN_FILES) {
      throw new BadInputException("no puzzle was found within the limit of 50,000 files in a row");
    }
  }

  /**
   * Despite its name, the library's reader decodes any text: by its byte-order mark, or else as
   * UTF-8.
   */
  static XmlStreamReader decode(InputStream bytes) throws IOException {
    return XmlStreamReader.builder().setInputStream(bytes).get();
  }

  /** The text in UTF-8, without a mark. Most files are that already, and are not touched. */
  private static InputStream asUtf8(InputStream source) throws IOException {
    InputStream bytes = new BufferedInputStream(source);
    bytes.mark(1 << 16);
    boolean isUtf8 = decode(bytes).getEncoding().equals(UTF_8.name());
    bytes.reset();
    return isUtf8
        ? BOMInputStream.builder().setInputStream(bytes).get()
        : ReaderInputStream.builder().setReader(decode(bytes)).setCharset(UTF_8).get();
  }

  private InputStream counted(InputStream bytes, boolean wasPacked) {
    return watched(
        bytes,
        count -> {
          bytesRead += count;
          barrenBytes += wasPacked ? count : 0;
          checkSize(bytesRead);
          if (barrenBytes > MAX_BARREN_BYTES) {
            throw new BadInputException(
                "the archive has unpacked past the limit of 64 MB without a puzzle");
          }
        });
  }

  private InputStream limited(InputStream bytes) {
    AtomicLong size = new AtomicLong();
    return watched(bytes, count -> checkSize(size.addAndGet(count)));
  }

  private void checkSize(long size) {
    if (size > maxBytes) {
      throw new TooLargeException(maxBytes);
    }
  }

  private static InputStream watched(InputStream bytes, IntConsumer watcher) {
    return new ProxyInputStream(bytes) {
      @Override
      protected void afterRead(int count) {
        watcher.accept(Math.max(count, 0));
      }
    };
  }
}
