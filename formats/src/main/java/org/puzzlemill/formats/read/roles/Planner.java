package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Makes the plans for the records of one file, from what its first records show. */
final class Planner {
  private static final int MOST_SHAPES = 1_000;

  /** By path. */
  private final Map<String, Seen> seen = new HashMap<>();

  private final Map<List<String>, FieldPlan> plans = new HashMap<>();

  /** A field that is the solution in some records is not the puzzle where that is missing. */
  private final Set<String> solutions = new HashSet<>();

  private @Nullable FieldPlan last;
  private long plansMade;

  /** What the records have shown in one field. */
  static final class Seen {
    final List<Likeness> evidence = new ArrayList<>();
    final List<Optional<Puzzle>> puzzles = new ArrayList<>();
    boolean hasWords;
    boolean hasKind;
    boolean hasOnlyCounts = true;
  }

  void observe(Value.Members record, Scope outer) {
    Scope scope = outer;
    List<String> keys = keys(record.names());
    for (int i = 0; i < keys.size(); i++) {
      String path = record.names().get(i);
      if (Names.mayBeKind(path)) {
        Claim claim = Scope.claimOf(path, record.values().get(i));
        seen(keys.get(i)).hasKind |= !claim.equals(Claim.Silent.NONE);
        scope = scope.with(claim);
      }
    }
    for (int i = 0; i < keys.size(); i++) {
      scope =
          Names.isProse(record.names().get(i))
              ? scope.withWords(Values.text(record.values().get(i)))
              : scope;
    }
    for (int i = 0; i < keys.size(); i++) {
      String text = Values.trimmed(record.values().get(i));
      Seen field = seen(keys.get(i));
      if (!text.isEmpty()) {
        Likeness evidence = Likeness.of(record.names().get(i), record.values().get(i), scope);
        field.evidence.add(evidence);
        field.hasOnlyCounts &= text.matches("\\d{1,7}");
        field.hasWords |= text.contains(" ") && Text.hasWords(text);
        if (evidence == Likeness.OPEN && field.puzzles.size() < 3) {
          field.puzzles.add(scope.probe().findPuzzle(text).flatMap(scope.notations()::tryToRead));
        }
      }
    }
  }

  /** Columns may lack a name, or share one. */
  private static List<String> keys(List<String> paths) {
    Map<String, Integer> counts = new HashMap<>();
    return paths.stream().map(path -> counts.merge(path, 1, Integer::sum) + " " + path).toList();
  }

  private Seen seen(String key) {
    return seen.computeIfAbsent(key, path -> new Seen());
  }

  /** Changes whenever a plan is made; see {@link Seams#memory}. */
  List<Object> memory() {
    return List.of(plansMade, Map.copyOf(plans));
  }

  /** A record with fields that the first ones lacked gets a plan of its own. */
  FieldPlan planFor(Value.Members record, Scope scope) {
    FieldPlan plan = last;
    if (plan == null || !plan.paths().equals(record.names())) {
      plan = plans.get(record.names());
    }
    if (plan == null) {
      if (plans.size() == MOST_SHAPES) {
        plans.clear();
        seen.clear();
      }
      List<String> keys = keys(record.names());
      if (!seen.keySet().containsAll(keys)) {
        observe(record, scope);
      }
      List<Seen> fields = keys.stream().map(this::seen).toList();
      plan = new FieldRoleChooser(record.names(), fields, solutions, scope.choices()).plan();
      plans.put(plan.paths(), plan);
      plansMade++;
    }
    last = plan;
    return plan;
  }
}
