package org.puzzlemill.solver.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.canonical.Canonical;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;

/**
 * Remembers the puzzles of one reading, and marks those that it has seen. It takes blocks in their
 * order.
 */
public final class Sightings implements Closeable {
  private final boolean findsDuplicates;

  // Each is made when it gets its first key, so that a job which asks for neither has no files.
  private @Nullable KeyIndex earlier;
  private @Nullable KeyIndex others;

  public Sightings(boolean findsDuplicates) {
    this.findsDuplicates = findsDuplicates;
  }

  /** Takes records of the corpus that the own one is compared with. They all come first. */
  public void learn(Block block) throws IOException {
    others = others == null ? new KeyIndex() : others;
    for (Keyed each : keysOf(block)) {
      String place =
          each.row().word(Fields.SOURCE)
              + ":"
              + requireNonNullElse(each.row().number(Fields.LINE), 0);
      others.putIfAbsent(each.key(), place.getBytes(UTF_8));
    }
  }

  public void mark(Block block) throws IOException {
    earlier = earlier == null && findsDuplicates ? new KeyIndex() : earlier;
    if (earlier == null && others == null) {
      return;
    }
    for (Keyed each : keysOf(block)) {
      int at = each.row().at();
      if (earlier != null) {
        earlier
            .putIfAbsent(each.key(), new Packer(10).putNumber(each.row().index()).toBytes())
            .ifPresent(
                first ->
                    block.get(Repeats.DUPLICATE_OF).set(at, new Unpacker(first, 0).getNumber()));
      }
      if (others != null) {
        others.get(each.key()).ifPresent(place -> block.get(Repeats.FOUND_IN).set(at, place));
      }
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Keyed(Row row, byte[] key) {}

  /**
   * The rows are unpacked on this thread, as a block is not for several; the forms take all cores.
   */
  private static List<Keyed> keysOf(Block block) {
    List<Map.Entry<Row, Puzzle>> readable =
        Row.allOf(block)
            .flatMap(row -> Stream.ofNullable(row.puzzle()).map(puzzle -> Map.entry(row, puzzle)))
            .toList();
    return readable.parallelStream()
        .map(each -> new Keyed(each.getKey(), Canonical.keyOf(each.getValue())))
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (KeyIndex index : Stream.of(earlier, others).filter(Objects::nonNull).toList()) {
      index.close();
    }
  }
}
