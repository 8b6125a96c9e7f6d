package org.puzzlemill.formats.read.notation;

import java.util.List;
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
    return collection.names().contains("count_sol")
        || (isOfBinairos(collection)
            && record.names().containsAll(List.of("problem", "source", "info")))
        || PuzzlekitSudoku.of(collection).isPresent();
  }

  /** Their lines may be equal. */
  private static boolean isOfBinairos(Value.Members collection) {
    return Values.textOf(collection, "name").equals("Binairo");
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Value.Members used =
        only(record, Set.of("problem", "solution", "info"), Set.of("source", "id"));
    if (isOfBinairos(collection)) {
      return Values.joined(used, Values.members("rules", "repeats"));
    }
    return PuzzlekitSudoku.of(collection)
        .map(
            sudoku ->
                Values.joined(
                    Values.members("problem", sudoku.lineOf(Values.textOf(used, "problem"))),
                    Values.where(used, name -> !name.equals("problem"))))
        .orElse(used);
  }
}
