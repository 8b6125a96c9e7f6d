package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;

/**
 * One puzzle of {@link FPuzzles}. Each of its keys is a rule, a drawing or harmless; any other is
 * refused.
 */
final class FPuzzle {
  private static final Set<String> HARMLESS =
      Format.keys(
          "id size grid title author ruleset solution fogofwar foglight successMessage highlightConflicts truecandidatesoptions disabledlogic");
  private static final Set<String> DRAWINGS = Format.keys("line circle rectangle text cage");

  /** With one of these, a drawing is the picture of a constraint that has a key of its own. */
  private static final List<String> OF_CONSTRAINTS =
      List.of("fromConstraint", "isNewConstraint", "isLLConstraint");

  /** SudokuPad keeps a puzzle's metadata, and its fog, in cages. */
  private static final Pattern METADATA = Pattern.compile("(?s)[A-Za-z]\\w{2,}+ ?:.*|FOW|FOGLIGHT");

  private final Value.Members puzzle;
  private final Options options;

  FPuzzle(Value.Members puzzle, Options options) {
    this.puzzle = Values.where(puzzle, key -> !Overrides.ignores(options, key));
    this.options = options;
  }

  Parse parse() {
    for (String key : puzzle.names()) {
      Value value = field(key);
      if (!HARMLESS.contains(key)
          && !DRAWINGS.contains(key)
          && !FPuzzleRules.isRule(key)
          && !Values.isIdle(value)) {
        throw Overrides.unknownKey(key, value, "f-puzzles");
      }
    }
    FPuzzleCells cells = new FPuzzleCells(puzzle, options);
    VariantBuilder builder = cells.builder();
    FPuzzleRules rules = new FPuzzleRules(puzzle, builder, options);
    rules.addAll();
    List<String> drawn =
        new ArrayList<>(
            puzzle.names().stream()
                .filter(DRAWINGS::contains)
                .filter(this::hasFreeDrawing)
                .toList());
    drawn.addAll(rules.withFreeText());
    drawn.addAll(cells.hasColours() ? List.of("grid.c") : List.of());
    if (!drawn.isEmpty() && !options.has(Overrides.KIND)) {
      throw BadInputException.unused(
          "free drawings",
          "the puzzle has free drawings under %s, which may stand for rules that it does not encode; --kind variant judges the encoded rules alone"
              .formatted(drawn.stream().distinct().map(Text::quote).collect(joining(", "))));
    }
    boolean hasProse =
        !drawn.isEmpty()
            || cells.hasCentreMarks()
            || !Values.trimmed(field("ruleset")).isEmpty()
            || metadata("rules").isPresent();
    return builder.parse(new Parse.Extras(hasProse, solution()));
  }

  private Value field(String key) {
    return Values.member(puzzle, key).orElse(Value.MISSING);
  }

  private boolean hasFreeDrawing(String key) {
    return Values.parts(field(key)).stream()
        .filter(
            entry ->
                !key.equals("cage") || !METADATA.matcher(Values.textOf(entry, "value")).matches())
        .anyMatch(
            entry ->
                OF_CONSTRAINTS.stream()
                    .allMatch(
                        flag -> Values.isIdle(Values.member(entry, flag).orElse(Value.MISSING))));
  }

  private Optional<String> metadata(String name) {
    return Values.parts(field("cage")).stream()
        .map(cage -> Values.textOf(cage, "value"))
        .filter(text -> text.startsWith(name + ":"))
        .map(text -> Text.trim(text.substring(name.length() + 1)))
        .findFirst();
  }

  /** One of blanks alone is none. */
  private String solution() {
    String stored = Values.leaves(field("solution")).map(Cells::ofField).collect(joining(" "));
    return stored.matches("[0.\\s]*+") ? metadata("solution").orElse("") : stored;
  }
}
