package org.puzzlemill.solver.audits.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/** Remembers where each key first stood: in the corpus, and in the one that it is compared with. */
final class Register implements Closeable {
  private final Function<Block, List<Keyed>> keys;
  private final @Nullable Field<Numbers> firstIndex;
  private final Field<Texts> placeInOthers;

  // Each is made when it gets its first key, so that a job which asks for neither has no files.
  private @Nullable KeyIndex earlier;
  private @Nullable KeyIndex others;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Keyed(Row row, byte[] key) {}

  /** {@code firstIndex} is null if repeats within the corpus are not wanted. */
  Register(
      Function<Block, List<Keyed>> keys,
      @Nullable Field<Numbers> firstIndex,
      Field<Texts> placeInOthers) {
    this.keys = keys;
    this.firstIndex = firstIndex;
    this.placeInOthers = placeInOthers;
  }

  void learn(Block block) throws IOException {
    others = others == null ? new KeyIndex() : others;
    for (Keyed each : keys.apply(block)) {
      String place =
          each.row().word(Fields.SOURCE)
              + ":"
              + requireNonNullElse(each.row().number(Fields.LINE), 0);
      others.putIfAbsent(each.key(), place.getBytes(UTF_8));
    }
  }

  void mark(Block block) throws IOException {
    if (firstIndex == null && others == null) {
      return;
    }
    for (Keyed each : keys.apply(block)) {
      int at = each.row().at();
      if (firstIndex != null) {
        earlier = earlier == null ? new KeyIndex() : earlier;
        Numbers firsts = block.get(firstIndex);
        earlier
            .putIfAbsent(each.key(), new Packer(10).putNumber(each.row().index()).toBytes())
            .ifPresent(first -> firsts.set(at, new Unpacker(first, 0).getNumber()));
      }
      if (others != null) {
        others.get(each.key()).ifPresent(place -> block.get(placeInOthers).set(at, place));
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (KeyIndex index : Stream.of(earlier, others).filter(Objects::nonNull).toList()) {
      index.close();
    }
  }
}
