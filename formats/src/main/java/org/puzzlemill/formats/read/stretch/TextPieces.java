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
  private @Nullable Cutter cutter;

  /** {@code isWhole} if it starts and ends with a line. */
  private record Piece(ByteBuffer bytes, boolean isWhole) {}

  public TextPieces(InputStream utf8, Helpers helpers) {
    source = utf8;
    this.helpers = helpers;
  }

  /** The loop over the lines that are read from this stream. */
  public void readAll(LineReader layout, Lines lines) throws IOException {
    long quickOverSlow = 0;
    while (helpers.exist() && head.size() < Helpers.LEAST_BYTES && lines.advance()) {
      quickOverSlow += layout.read(lines) ? 1 : -1;
    }
    if (head.size() >= Helpers.LEAST_BYTES
        && (quickOverSlow <= 0 || helpers.threads() > THREADS_OF_A_QUICK_READER)) {
      cutter = new Cutter(layout, lines);
      helpers.readAll(cutter);
    }
    layout.readAll(lines);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    if (cutter != null) {
      return cutter.feed(into, start, length);
    }
    int count = source.read(into, start, length);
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
    private boolean isAtEnd;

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
      boolean isWhole = !isMidLine && length == whole;
      isMidLine = length != whole;
      return length == 0 ? null : new Piece(ByteBuffer.wrap(text, 0, length), isWhole);
    }

    private int fill(byte[] text) {
      System.arraycopy(rest, 0, text, 0, rest.length);
      int filled = rest.length;
      try {
        while (filled < PIECE_BYTES && !isAtEnd) {
          int count = source.read(text, filled, PIECE_BYTES - filled);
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
      if (!current.hasRemaining()) {
        Piece next = following.get();
        if (next == null) {
          return end();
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
