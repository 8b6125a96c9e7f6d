package org.puzzlemill.formats.read.stretch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOBiConsumer;
import org.puzzlemill.formats.read.detection.TextLayouts;
import org.puzzlemill.formats.read.detection.Utf8Text;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.solver.batch.batching.RecordSink;

/** A {@link Replica} of a text whose records are lines. */
record TextReplica(Replica replica, LineReader layout, long linesOfHead, Choices choices) {
  /** A text's layout is told from fewer bytes than this, so a head shows the same as its file. */
  static final int LEAST_HEAD_BYTES = 1 << 17;

  private record Begun(LineReader layout, Lines lines) {}

  /**
   * Empty if the text cannot be read in stretches, or its head does not show that it can.
   *
   * @param head the file's first bytes, which end with a line
   */
  static Optional<TextReplica> of(String file, Choices choices, byte[] head) throws IOException {
    Replica replica = new Replica(file, choices);
    List<Begun> begun = new ArrayList<>();
    boolean isSettled =
        head.length >= LEAST_HEAD_BYTES
            && replica.readHead(
                () ->
                    readFromStart(new ByteArrayInputStream(head), replica, choices)
                        .ifPresent(begun::add));
    return begun.stream()
        .filter(text -> isSettled && !text.lines().hasLookedPastEnd())
        .map(text -> new TextReplica(replica, text.layout(), text.lines().number(), choices))
        .findFirst();
  }

  private static Optional<Begun> readFromStart(InputStream bytes, Replica reader, Choices choices)
      throws IOException {
    Utf8Text text = Utf8Text.of(bytes);
    List<Begun> begun = new ArrayList<>();
    if (text.wasUtf8()) {
      IOBiConsumer<LineReader, Lines> loop =
          (layout, lines) -> {
            layout.readAll(lines);
            begun.add(new Begun(layout, lines));
          };
      new TextLayouts(text.bytes(), TextLayouts.HEAD_BYTES, null, reader.roles(), choices, loop)
          .read();
    }
    return begun.stream().findFirst();
  }

  /** Reads the stretch that begins the file. */
  Extent readFirst(InputStream bytes, RecordSink sink, boolean isLast) throws IOException {
    Replica first = replica.fromStart();
    return first.read(
        () -> {
          Lines lines = readFromStart(bytes, first, choices).orElseThrow().lines();
          return extent(lines.number(), false, lines);
        },
        sink,
        isLast);
  }

  /** Reads a later stretch. If the lines before it are not known, {@link #linesOfHead} will do. */
  Extent read(Lines lines, long linesBefore, RecordSink sink, boolean isLast) throws IOException {
    return replica.read(
        () -> {
          lines.countAsRead(linesBefore);
          layout.forgetLastLine();
          layout.readAll(lines);
          return extent(lines.number() - linesBefore, layout.hasMissedLastLine(), lines);
        },
        sink,
        isLast);
  }

  private static Extent extent(long count, boolean isBoundAtStart, Lines lines) {
    return new Extent(
        count,
        new Ends(
            isBoundAtStart ? Ends.Start.BOUND : Ends.Start.FREE,
            lines.hasLookedPastEnd() ? Ends.End.BOUND : Ends.End.FREE));
  }
}
