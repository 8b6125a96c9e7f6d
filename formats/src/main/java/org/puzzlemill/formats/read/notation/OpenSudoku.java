package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.notation.Value;

/** OpenSudoku's XML, in which each puzzle is the {@code data} of a {@code game}. */
final class OpenSudoku implements Format {
  /** A saved game lists its cells as value, notes and whether the player may change it. */
  private static final Pattern SAVED_CELL = Pattern.compile("(\\d)\\|[^|]*\\|([01])\\|");

  private static final Set<String> HARMLESS =
      Format.keys("created state time last_played command_stack mistake_counter");

  @Override
  public String name() {
    return "opensudoku";
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return Values.member(collection, "xml").isPresent() && record.names().contains("data");
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Value.Members used = only(record, Set.of("id", "data", "note"), HARMLESS);
    String data = Values.textOf(used, "data").strip();
    Stream<String> saved =
        SAVED_CELL
            .matcher(data)
            .results()
            .map(cell -> cell.group(2).equals("0") ? cell.group(1) : ".");
    String givens = data.startsWith("version:") ? saved.collect(joining()) : data;
    return Values.joined(
        Values.members("puzzle", givens), Values.where(used, key -> !key.equals("data")));
  }
}
