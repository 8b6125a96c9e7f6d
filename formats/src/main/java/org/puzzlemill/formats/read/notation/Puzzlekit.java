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
    return collection.names().contains("count_sol") || PuzzlekitSudoku.of(collection).isPresent();
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Value.Members used =
        only(record, Set.of("problem", "solution", "info"), Set.of("source", "id"));
    if (Values.textOf(collection, "name").equals("Binairo")) {
      return Values.joined(used, Values.members("rules", "repeats"));
    }
    return PuzzlekitSudoku.of(collection).map(
            sudoku ->
                Values.joined(
                    Values.members("problem", sudoku.lineOf(Values.textOf(used, "problem"))),
                    Values.where(used, name -> !name.equals("problem"))))
        .orElse(used);
  }
}
