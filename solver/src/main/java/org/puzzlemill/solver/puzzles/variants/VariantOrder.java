package org.puzzlemill.solver.puzzles.variants;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * The rules that a generated variant is to have: those of the whole board, and types of constraints
 * to lay on it.
 */
public record VariantOrder(List<NamedRule> global, List<ConstraintType> local) {
  /** What {@code --rules} may name. */
  public static final List<String> NAMES =
      Stream.concat(
              Stream.of(NamedRule.values()).filter(NamedRule::isOfSudoku).map(Labels::of),
              RandomConstraints.TYPES.stream().map(ConstraintType::label))
          .toList();

  static VariantOrder of(Options options) {
    return options
        .find(NamedRule.OPTION.parsedBy(VariantOrder::parse))
        .orElseThrow(
            () ->
                new BadInputException(
                    "a variant needs --rules, with some of " + String.join(", ", NAMES)));
  }

  private static VariantOrder parse(String text) {
    List<String> names =
        Stream.of(text.toLowerCase(Locale.ROOT).split(",", -1)).map(String::strip).toList();
    if (!NAMES.containsAll(names)) {
      throw new BadInputException("expected some of " + String.join(", ", NAMES));
    }
    return new VariantOrder(
        Stream.of(NamedRule.values()).filter(rule -> names.contains(Labels.of(rule))).toList(),
        RandomConstraints.TYPES.stream().filter(type -> names.contains(type.label())).toList());
  }

  Board sketch(SudokuGrid grid) {
    VariantBuilder builder = new VariantBuilder(grid);
    global.forEach(rule -> GlobalRules.add(rule, builder));
    return builder.board();
  }

  Optional<Board> furnish(Board sketch, FilledDigits digits, Chance chance) {
    return new RandomConstraints(Variant.gridOf(sketch), digits, chance)
        .of(local)
        .map(
            laid ->
                Variant.CONSTRAINTS.with(
                    sketch,
                    Stream.concat(Variant.CONSTRAINTS.values(sketch).stream(), laid.stream())
                        .toList()));
  }
}
