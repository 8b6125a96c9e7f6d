package org.puzzlemill.formats.read;

import java.io.IOException;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.puzzlemill.formats.read.container.Pipe;
import org.puzzlemill.formats.read.roles.FileReport;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Streams a corpus's records to a consumer, in order and in bounded memory. Each file passes four
 * stages, each a package: {@code container}, {@code layout}, {@code roles} and {@code notation}.
 *
 * <p>A record that cannot be read is handed over as unreadable, in its place, and so is a file of
 * which no record can be read. A {@link BadInputException} that names the file ends the reading if
 * the corpus has nothing else, if a file fails after some of its records, or if an archive is
 * damaged.
 */
public final class CorpusReader {
  /** Changes whenever some file is read otherwise, so that no stored run passes for a new one. */
  public static final int VERSION = 7;

  private final ReadOptions options;
  private final Allowance allowance;
  private final int threads;

  /** The corpus has passed the limit on its size. */
  public static final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLargeException(long maxBytes) {
      super("the corpus is over the limit of " + (maxBytes >> 20) + " MB unpacked");
    }
  }

  /** A sink throws it to end the reading. The file that was being read still gets its report. */
  public static final class EnoughException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public CorpusReader(ReadOptions options) {
    this(options, Long.MAX_VALUE);
  }

  /** A reader for one corpus of at most so many bytes, counted after unpacking. */
  public CorpusReader(ReadOptions options, long maxBytes) {
    this(options, maxBytes, 1);
  }

  private CorpusReader(ReadOptions options, long maxBytes, int threads) {
    this.options = options;
    this.threads = threads;
    allowance = new Allowance(maxBytes);
  }

  /**
   * A reader that reads large files on so many threads. Its records are the same, in the same
   * order.
   */
  public static CorpusReader onThreads(ReadOptions options, int threads) {
    return new CorpusReader(options, Long.MAX_VALUE, threads);
  }

  public void read(Corpus corpus, RecordSink sink) throws IOException {
    read(corpus, sink, (name, report) -> {});
  }

  /** {@code reports} hears of each file that had records, after the last of them. */
  public void read(Corpus corpus, RecordSink sink, BiConsumer<String, FileReport> reports)
      throws IOException {
    InOrder inOrder = readFiles(corpus, sink, reports);
    Optional<String> complaint = inOrder.complaint();
    if (complaint.isPresent()) {
      throw new BadInputException(complaint.get());
    }
    inOrder.finish();
  }

  /**
   * Reads some files of a corpus. If they have no record, the others may, so this only returns what
   * would be wrong with a corpus of these alone.
   */
  public Optional<String> readSome(Corpus files, RecordSink sink) throws IOException {
    InOrder inOrder = readFiles(files, sink, (name, report) -> {});
    inOrder.finish();
    return inOrder.complaint();
  }

  private InOrder readFiles(Corpus corpus, RecordSink sink, BiConsumer<String, FileReport> reports)
      throws IOException {
    InOrder inOrder = new InOrder(sink, allowance, options.choices().isForOthers());
    corpus.forEach(
        (name, bytes) -> {
          Pipe pipe = bytes instanceof Pipe live ? live : null;
          new FileReading(options, threads, allowance, inOrder, reports, pipe).read(name, bytes);
        });
    return inOrder;
  }

  /**
   * A reader for the {@linkplain Corpus#others others}, with a limit of its own. Any file that it
   * cannot read ends its reading.
   */
  public CorpusReader forOthers() {
    return new CorpusReader(
        new ReadOptions(options.choices().forOthers(), null), allowance.maxBytes(), threads);
  }
}
