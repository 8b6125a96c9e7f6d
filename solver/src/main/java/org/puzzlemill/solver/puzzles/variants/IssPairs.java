package org.puzzlemill.solver.puzzles.variants;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.Clone;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.variants.types.EntropicLine;
import org.puzzlemill.solver.puzzles.variants.types.Extreme;
import org.puzzlemill.solver.puzzles.variants.types.GeneralPair;
import org.puzzlemill.solver.puzzles.variants.types.Indexer;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.Nabner;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.puzzles.variants.types.SlowThermometer;

/**
 * Reads ISS's {@code Pair} and {@code PairX}. They are rules of the setter's own, unless they are
 * exactly what {@link PairText} writes for a type that ISS lacks.
 */
final class IssPairs {
  /** The types that are written as pairs, and how many numbers each has in its name. */
  private static final Map<ConstraintType, Integer> WRITTEN =
      Map.ofEntries(
          entry(KropkiDot.WHITE, 1),
          entry(KropkiDot.BLACK, 1),
          entry(Clone.TYPE, 0),
          entry(EntropicLine.TYPE, 0),
          entry(Extreme.MINIMUM, 0),
          entry(Extreme.MAXIMUM, 0),
          entry(Indexer.BOX, 0),
          entry(Nabner.TYPE, 0),
          entry(NegativeRule.CONSECUTIVE, 0),
          entry(NegativeRule.RATIO, 0),
          entry(NegativeRule.XV, 0),
          entry(SlowThermometer.TYPE, 0));

  private final Set<IssItem> items;
  private final SudokuGrid grid;

  IssPairs(List<IssItem> all, SudokuGrid grid) {
    items =
        all.stream()
            .filter(item -> item.type().matches("PairX?"))
            .collect(Collectors.toCollection(LinkedHashSet::new));
    this.grid = grid;
  }

  List<SudokuConstraint> constraints() {
    List<SudokuConstraint> all = new ArrayList<>();
    for (IssItem item : items) {
      List<int[]> groups = groups(item);
      int[] rows = PairText.rowsOf(item.argument(0), grid.size());
      GeneralPair general =
          item.type().equals("Pair") ? GeneralPair.SUCCESSIVE : GeneralPair.PAIRWISE;
      own(item, groups)
          .ifPresentOrElse(
              all::add, () -> groups.forEach(group -> all.add(general.on(group, rows))));
    }
    return all;
  }

  /** A name, or an empty argument, starts a group. */
  private List<int[]> groups(IssItem item) {
    List<int[]> groups = new ArrayList<>();
    for (int start = 1, end = 1; end <= item.arguments().size(); end++) {
      if (item.argument(end).isEmpty() || item.argument(end).startsWith("_")) {
        groups.add(
            item.arguments().subList(start, end).stream()
                .mapToInt(id -> item.cell(id, grid))
                .toArray());
        start = end + 1;
      }
    }
    return groups.stream().filter(group -> group.length > 1).toList();
  }

  private Optional<SudokuConstraint> own(IssItem item, List<int[]> groups) {
    if (groups.isEmpty() || !item.argument(1).matches("_[a-z]++(-\\d{1,6})?")) {
      return Optional.empty();
    }
    String[] name = item.argument(1).substring(1).split("-", 0);
    int[] numbers = Stream.of(name).skip(1).mapToInt(item::number).toArray();
    return ConstraintTypes.labelled(name[0])
        .filter(type -> WRITTEN.getOrDefault(type, -1) == numbers.length)
        .map(type -> type.ofGroups(groups, numbers, grid))
        .filter(
            constraint -> {
              List<IssItem> written = IssItem.allIn(constraint.type().text(constraint, grid));
              return written.contains(item) && items.containsAll(written);
            });
  }
}
