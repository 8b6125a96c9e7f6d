package org.puzzlemill.solver.audits.duplicates;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;

/**
 * Remembers the puzzles and solutions of one reading, and marks those that it has seen. It takes
 * blocks in their order.
 */
public final class Sightings implements Closeable {
  private final List<Register> registers = new ArrayList<>();

  public Sightings(Options options) {
    Field<Numbers> firsts = options.get(Repeats.DUPLICATES) ? Repeats.DUPLICATE_OF : null;
    registers.add(new Register(Sightings::canonicalKeys, firsts, Repeats.FOUND_IN));
    if (options.get(SharedSolutions.OPTION)) {
      registers.add(
          new Register(
              new SolutionKeys()::of,
              SharedSolutions.SAME_SOLUTION_AS,
              SharedSolutions.SOLUTION_FOUND_IN));
    }
  }

  /** Takes records of the corpus that the own one is compared with. They all come first. */
  public void learn(Block block) throws IOException {
    for (Register register : registers) {
      register.learn(block);
    }
  }

  public void mark(Block block) throws IOException {
    for (Register register : registers) {
      register.mark(block);
    }
  }

  /**
   * The rows are unpacked on this thread, as a block is not for several; the forms take all cores.
   */
  private static List<Register.Keyed> canonicalKeys(Block block) {
    List<Map.Entry<Row, Puzzle>> readable =
        Row.allOf(block)
            .flatMap(row -> Stream.ofNullable(row.puzzle()).map(puzzle -> Map.entry(row, puzzle)))
            .toList();
    return readable.parallelStream()
        .map(each -> new Register.Keyed(each.getKey(), Canonical.keyOf(each.getValue())))
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (Register register : registers) {
      register.close();
    }
  }
}
