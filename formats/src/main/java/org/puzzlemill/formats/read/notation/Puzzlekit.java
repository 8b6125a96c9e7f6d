package org.puzzlemill.formats.read.notation;

import java.util.Set;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * puzzlekit's collections: records by their ids under {@code data}, and the kind in {@code name}.
 */
final class Puzzlekit implements Format {
  @Override
  public String name() {
    return "puzzlekit";
  }

  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return collection.names().contains("count_sol");
  }

  @Override
  public Value.Members translate(Value.Members record) {
    return only(record, Set.of("problem", "solution", "info"), Set.of("source", "id"));
  }
}
