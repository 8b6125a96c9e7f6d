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
        || isNamedRecord(record, collection)
        || PuzzlekitSudoku.of(collection).isPresent();
  }

  /** Then the name is a genre's, also where it is none that is known here. */
  private static boolean isNamedRecord(Value.Members record, Value.Members collection) {
    return !Values.textOf(collection, "name").isEmpty()
        && record.names().containsAll(List.of("problem", "source", "info"));
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Value.Members used =
        only(record, Set.of("problem", "solution", "info"), Set.of("source", "id"));
    String name = Values.textOf(collection, "name");
    return PuzzlekitSudoku.of(collection)
        .map(
            sudoku ->
                Values.joined(
                    Values.members("problem", sudoku.lineOf(Values.textOf(used, "problem"))),
                    Values.where(used, key -> !key.equals("problem"))))
        .orElseGet(() -> name.isEmpty() ? used : Values.joined(used, impliedBy(name)));
  }

  /** The lines of its Binairos may be equal. */
  private static Value.Members impliedBy(String name) {
    return name.equals("Binairo")
        ? Values.members("rules", "repeats")
        : Values.members("kind", name);
  }
}
