package org.puzzlemill.formats.study;

import static java.util.stream.Collectors.groupingBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Findings that wait in a temporary file, in parts by their content, so that equal puzzles meet in
 * one part.
 */
final class Overflow implements Closeable {
  static final int PARTS = 128;

  private final FileChannel file = Scratch.open();
  private final Map<Shelf, Queue<Chunk>> chunks = new HashMap<>();
  private final int salt;

  private record Shelf(int part, int run) {}

  private record Chunk(long offset, int length) {}

  /** Another salt cuts other parts. */
  Overflow(int salt) throws IOException {
    this.salt = salt;
  }

  void add(int run, Stream<Finding> findings) throws IOException {
    for (var part : findings.collect(groupingBy(this::partOf)).entrySet()) {
      Packer out = new Packer(1 << 12).putNumber(part.getValue().size());
      part.getValue().forEach(finding -> finding.pack(out));
      chunks
          .computeIfAbsent(new Shelf(part.getKey(), run), any -> new ArrayDeque<>())
          .add(new Chunk(file.size(), out.size()));
      Channels.newOutputStream(file.position(file.size())).write(out.toBytes());
    }
  }

  private int partOf(Finding finding) {
    return new SplittableRandom((long) salt << 32 ^ finding.content().hashCode()).nextInt(PARTS);
  }

  /** Takes a run's findings of one part out. The counter is told the size of each piece. */
  Cursor take(int part, int run, IntConsumer counter) {
    Queue<Chunk> left = chunks.getOrDefault(new Shelf(part, run), new ArrayDeque<>());
    return new Cursor(
        into -> {
          Chunk chunk = left.poll();
          if (chunk != null) {
            Unpacker in =
                new Unpacker(
                    Uncheck.get(
                        () ->
                            IOUtils.toByteArray(
                                Channels.newInputStream(file.position(chunk.offset)),
                                chunk.length)),
                    0);
            int count = in.getCount();
            Stream.generate(() -> Finding.unpack(in)).limit(count).forEach(into::add);
            counter.accept(count);
          }
          return chunk != null;
        });
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
