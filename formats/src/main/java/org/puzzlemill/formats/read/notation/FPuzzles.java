package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * The format of f-puzzles, which SudokuPad and several solvers share: a JSON object, as a record,
 * in a field or in a link.
 */
public final class FPuzzles implements Format {
  /** Before its JSON, makes an object a word that no later step takes apart. */
  private static final String MARK = "fpuzzles";

  @Override
  public String name() {
    return "fpuzzles";
  }

  @Override
  public boolean hasFiles() {
    return false;
  }

  /**
   * Other programs have a size and a grid of objects too. Their blank cells have a value, or their
   * digits are all givens without saying so.
   */
  public static boolean isIn(Value.Members record) {
    Value grid = Values.member(record, "grid").orElse(Value.MISSING);
    if (!record.names().contains("size") || !(grid instanceof Value.Sequence)) {
      return false;
    }
    List<Value> cells =
        Values.parts(grid).stream().flatMap(row -> Values.parts(row).stream()).toList();
    return !cells.isEmpty()
        && cells.stream().allMatch(Value.Members.class::isInstance)
        && (record.names().stream().anyMatch(FPuzzleRules::isRule)
            || (cells.stream().anyMatch(cell -> Values.member(cell, "value").isEmpty())
                && cells.stream()
                    .allMatch(cell -> FPuzzleCells.KEYS.containsAll(((Value.Members) cell).names()))
                && (cells.stream().anyMatch(cell -> Values.member(cell, "given").isPresent())
                    || cells.stream().allMatch(cell -> Values.member(cell, "value").isEmpty()))));
  }

  public static Value.Scalar asWord(Value.Members puzzle) {
    return Value.Scalar.of(MARK + Values.json(puzzle));
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return isIn(record);
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Set<String> labels = Set.of("id", "title");
    return isIn(record)
        ? Values.joined(
            Values.where(record, labels::contains), Values.members("puzzle", asWord(record).text()))
        : record;
  }

  @Override
  public Optional<Word> findIn(String text, Notations notations) {
    return text.startsWith(MARK + "{")
        ? Optional.of(new Word(0, text.length()))
        : FPuzzleLinks.find(text);
  }

  @Override
  public Parse read(Source source, Notations notations) {
    String text = source.text();
    Value puzzle =
        !text.startsWith(MARK + "{")
            ? FPuzzleLinks.read(text)
            : JsonTexts.open(text.substring(MARK.length()))
                .orElseThrow(
                    () -> new BadInputException("the puzzle's JSON is over the limit of 512 KB"));
    return new FPuzzle((Value.Members) puzzle, source.options()).parse();
  }
}
