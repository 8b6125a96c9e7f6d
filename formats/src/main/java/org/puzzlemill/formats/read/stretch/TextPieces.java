package org.puzzlemill.formats.read.stretch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.Pipe;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.batch.block.ByteList;

/**
 * A text on its way to its main reader. If its records turn out to be lines and it is large, all
 * but its head is cut into pieces of whole lines for the {@link Helpers}.
 */
public final class TextPieces extends InputStream {
  private static final int PIECE_BYTES = 1 << 19;

  /** By the short cut, one thread reads for so many that solve, and helpers only cost time. */
  private static final int THREADS_OF_A_QUICK_READER = 4;

  private final InputStream source;
  private final Helpers helpers;
  private final ByteList head = new ByteList();
  private final @Nullable Pipe pipe;
  private @Nullable Cutter cutter;
  private boolean isOfLines;
  private long sincePause;

  /** {@code isWhole} if it starts and ends with a line. */
  private record Piece(ByteBuffer bytes, boolean isWhole) {}

  /** With a pipe under the text, a layout of lines hands over its records at each pause. */
  public TextPieces(InputStream utf8, @Nullable Pipe pipe, Helpers helpers) {
    this.pipe = pipe;
    source = utf8;
    this.helpers = helpers;
  }

  /** The loop over the lines that are read from this stream. */
  public void readAll(LineReader layout, Lines lines) throws IOException {
    isOfLines = true;
    long quickOverSlow = 0;
    while (helpers.exist() && head.size() < Helpers.LEAST_BYTES && lines.advance()) {
      quickOverSlow += layout.read(lines) ? 1 : -1;
    }
    if (head.size() >= Helpers.LEAST_BYTES
        && (quickOverSlow <= 0 || helpers.threads() > THREADS_OF_A_QUICK_READER)) {
      while (readWithHelpers(layout, lines)) {
        // The helpers come back once the pipe brings bulk again.
        while (sincePause < Helpers.LEAST_BYTES) {
          if (!lines.advance()) {
            return;
          }
          layout.read(lines);
        }
      }
    }
    layout.readAll(lines);
  }

  /** Returns true if it has ended at a pause. */
  private boolean readWithHelpers(LineReader layout, Lines lines) throws IOException {
    Cutter pieces = new Cutter(layout, lines);
    cutter = pieces;
    sincePause = 0;
    helpers.readAll(pieces);
    return pieces.isAtPause;
  }

  private boolean isPaused() throws IOException {
    return pipe != null && isOfLines && source.available() == 0 && pipe.isPaused();
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    return cutter != null ? cutter.feed(into, start, length) : readAlone(into, start, length);
  }

  private int readAlone(byte[] into, int start, int length) throws IOException {
    if (isPaused()) {
      sincePause = 0;
      helpers.roles().pause();
    }
    int count = source.read(into, start, length);
    sincePause += Math.max(count, 0);
    if (count > 0 && helpers.exist() && head.size() < Helpers.LEAST_BYTES) {
      head.add(into, start, count);
    }
    return count;
  }

  /** The length of the whole lines among an array's first bytes. */
  static int wholeLines(byte[] text, int length) {
    int end = length;
    while (end > 0 && text[end - 1] != '\n') {
      end--;
    }
    return end;
  }

  private final class Cutter implements Pieces<Piece> {
    private final LineReader layout;
    private final Lines lines;
    private final byte[] wholeHead =
        Arrays.copyOf(head.array(), wholeLines(head.array(), head.size()));
    private final Deque<byte[]> spare = new ArrayDeque<>();

    /** What followed the last piece's last line. */
    private byte[] rest = {};

    private boolean isMidLine = true;

    /** No further piece is cut. At a pause, the main reader goes on by itself. */
    private boolean isAtEnd;

    private boolean isAtPause;

    /** It waits until the main reader has had all that came before. */
    private @Nullable Exception failure;

    // What the main reader is being fed.
    private ByteBuffer current = ByteBuffer.allocate(0);
    private IOSupplier<@Nullable Piece> following = () -> null;

    /** Written by the helpers' threads, all with the same value. */
    private volatile long linesOfHead;

    Cutter(LineReader layout, Lines lines) {
      this.layout = layout;
      this.lines = lines;
    }

    @Override
    public @Nullable Piece cut() {
      if (isAtEnd) {
        return null;
      }
      byte[] text = spare.isEmpty() ? new byte[PIECE_BYTES + 1] : spare.pop();
      int filled = fill(text);
      int whole = wholeLines(text, filled);
      int length = isAtEnd || whole == 0 ? filled : whole;
      rest = Arrays.copyOfRange(text, length, filled);
      boolean isWhole = !isMidLine && length == whole && !isAtPause;
      isMidLine = length != whole;
      return length == 0 && !isAtPause
          ? null
          : new Piece(ByteBuffer.wrap(text, 0, length), isWhole);
    }

    private int fill(byte[] text) {
      System.arraycopy(rest, 0, text, 0, rest.length);
      int filled = rest.length;
      try {
        while (filled < PIECE_BYTES && !isAtEnd) {
          isAtPause = isPaused();
          int count = isAtPause ? -1 : source.read(text, filled, PIECE_BYTES - filled);
          isAtEnd = count < 0;
          filled += Math.max(count, 0);
        }
      } catch (IOException | RuntimeException e) {
        failure = e;
        isAtEnd = true;
      }
      return filled;
    }

    @Override
    public boolean standsAlone(Piece piece) {
      return piece.isWhole();
    }

    @Override
    public Optional<Helper<Piece>> newHelper() throws IOException {
      Optional<TextReplica> found =
          TextReplica.of(helpers.roles().file(), helpers.choices(), wholeHead);
      found.ifPresent(text -> linesOfHead = text.linesOfHead());
      return found.map(
          text ->
              new Helper<>(
                  text.replica(),
                  (piece, sink) -> {
                    Lines own = Lines.of(piece.bytes().array(), piece.bytes().limit());
                    return text.read(own, text.linesOfHead(), sink, false);
                  }));
    }

    @Override
    public void readHere(IOSupplier<@Nullable Piece> next) throws IOException {
      following = next;
      current = requireNonNull(next.get()).bytes().duplicate();
      while ((current.hasRemaining() || !lines.isDrained()) && lines.advance()) {
        layout.read(lines);
      }
    }

    @Override
    public long passOver(Piece piece, long count) {
      long shift = lines.number() - linesOfHead;
      lines.countAsRead(count);
      layout.forgetLastLine();
      spare.push(piece.bytes().array());
      return shift;
    }

    int feed(byte[] into, int start, int length) throws IOException {
      while (!current.hasRemaining()) {
        Piece next = following.get();
        if (next == null) {
          return isAtPause ? readAlone(into, start, length) : end();
        }
        current = next.bytes().duplicate();
      }
      int count = Math.min(length, current.remaining());
      current.get(into, start, count);
      return count;
    }

    private int end() throws IOException {
      if (failure instanceof IOException e) {
        throw e;
      } else if (failure instanceof RuntimeException e) {
        throw e;
      }
      return -1;
    }
  }
}
