package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.Values;
import org.puzzlemill.formats.read.layout.text.ProseGrids;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/**
 * A record whose texts have their roles, on its way to a notation. Whatever it states that could
 * change the verdict is used, or else makes it unreadable.
 *
 * @param line the number that the puzzle's first line has in messages
 * @param rules by their names
 * @param grids any further ones
 */
record Draft(
    String puzzle,
    String solution,
    long line,
    Map<String, String> rules,
    List<String> grids,
    Scope scope) {
  private static final String OVERRULE = "; --kind with --column judges the grid alone";

  static Draft of(Loose record, Scope scope) {
    if (!record.second().isEmpty() && Maps.areRegions(Maps.cellsOf(record.second()))) {
      Map<String, String> rules = new TreeMap<>(scope.rules());
      rules.put("region", record.second());
      return new Draft(record.puzzle(), record.solution(), record.line(), rules, List.of(), scope);
    }
    return new Draft(
        record.puzzle(),
        record.solution(),
        record.line(),
        scope.rules(),
        record.second().isEmpty() ? List.of() : List.of(record.second()),
        scope);
  }

  static Draft of(List<Value> values, FieldPlan plan, Scope outer) {
    Scope scope = outer;
    for (int field : plan.kinds()) {
      String path = plan.paths().get(field);
      scope = scope.with(Scope.claimOf(Names.isKind(path), path, values.get(field)));
    }
    Set<String> details = scope.notations().details();
    Map<String, String> rules =
        plan.isPlain() && details.isEmpty() ? outer.rules() : new TreeMap<>(outer.rules());
    plan.rules().forEach((field, rule) -> Scope.addRule(rule, values.get(field), rules));
    if (!details.isEmpty()) {
      addDetails(details, values, plan, rules);
    }
    if (plan.kinds().stream().anyMatch(field -> text(values, field).contains(Scope.IPUZ))) {
      rules.put(Source.IPUZ, text(values, plan.paths().indexOf("boxes")));
    }
    for (int field : plan.prose()) {
      boolean namesKinds =
          plan.kinds().contains(field) && Claim.ofName(text(values, field)) instanceof Claim.Known;
      scope = namesKinds ? scope : scope.with(Claim.ofProse(text(values, field)));
      rules.merge(Source.PROSE, text(values, field), String::concat);
    }
    List<String> grids =
        plan.grids().isEmpty()
            ? List.of()
            : plan.grids().stream().map(field -> text(values, field)).toList();
    if (plan.puzzle() < 0 && plan.problem().isEmpty()) {
      int answer = plan.paths().stream().map(Names::last).toList().indexOf("solution");
      String solution = text(values, answer);
      String whole =
          scope.notations().isToldBySolution()
              ? solution
              : rules.keySet().stream()
                  .filter(Notations::isPuzzleField)
                  .findFirst()
                  .map(rules::get)
                  .orElse("");
      boolean hasMore =
          IntStream.range(0, values.size())
              .anyMatch(field -> field != answer && mayHoldGivens(values, plan, field));
      return new Draft(hasMore ? "" : whole, solution, 1, rules, grids, scope);
    }
    return new Draft(
        text(values, plan.puzzle()), text(values, plan.solution()), 1, rules, grids, scope);
  }

  private static void addDetails(
      Set<String> details, List<Value> values, FieldPlan plan, Map<String, String> rules) {
    for (int field = 0; field < values.size(); field++) {
      String path = plan.paths().get(field);
      if (details.contains(Names.last(path))
          && !Names.isAnswer(path)
          && !text(values, field).isEmpty()) {
        rules.putIfAbsent(Names.last(path), text(values, field));
      }
    }
    if (plan.puzzle() >= 0
        && values.get(plan.puzzle()) instanceof Value.Sequence rows
        && rows.values().stream().allMatch(Value.Sequence.class::isInstance)) {
      rules.put(Source.LISTED, "");
    }
  }

  /** Givens in a form that is not understood must not be left out. */
  private static boolean mayHoldGivens(List<Value> values, FieldPlan plan, int field) {
    return !plan.rules().containsKey(field)
        && !Names.isKind(plan.paths().get(field))
        && text(values, field).chars().anyMatch(c -> c >= '1' && c <= '9')
        && (!(values.get(field) instanceof Value.Scalar)
            || Names.speaksOfGivens(plan.paths().get(field)));
  }

  static String text(List<Value> values, int field) {
    return field < 0 ? "" : Text.trim(Values.text(values.get(field)));
  }

  boolean isForeign() {
    return scope.claim() instanceof Claim.Foreign;
  }

  /** {@code answer} is one to be graded; mostly empty. */
  Entry.Content read(String answer) {
    try {
      return parse(true, answer);
    } catch (BadInputException e) {
      return unreadable(String.valueOf(e.getMessage()), puzzle);
    }
  }

  /** The cause, and the start of the record unless the cause has it. */
  static Entry.Unreadable unreadable(String cause, String text) {
    String start = Text.quote(Text.trim(text));
    return new Entry.Unreadable(
        text.isEmpty() || cause.contains(start) ? cause : cause + " (it starts " + start + ")");
  }

  private Entry.Parsed parse(boolean mayBeProse, String answer) {
    if (scope.claim() instanceof Claim.Foreign foreign) {
      throw Notations.unsupported(foreign.name());
    }
    String key =
        ProseGrids.hasWords(solution) || solution.contains("|") ? lastGrid(solution) : solution;
    Parse reading;
    try {
      reading =
          scope
              .notations()
              .read(new Source(puzzle, key, line, rules, scope.kinds(), scope.choices().options()));
    } catch (BadInputException e) {
      if (!mayBeProse
          || (!puzzle.isEmpty() && rules.keySet().stream().anyMatch(Notations::isPuzzleField))) {
        throw e;
      }
      return amongWords(e).parse(false, answer);
    }
    if (!scope.choices().knowsBetter()) {
      requireAllUsed(reading.puzzle());
    }
    Entry.Parsed parsed = Notations.judge(reading, key);
    return Notations.isMissing(answer)
        ? parsed
        : parsed.withAnswer(new Answers(reading, scope).find(answer).orElse(null));
  }

  /** An answer ends with its result. */
  private String lastGrid(String text) {
    List<String> found =
        scope.isReadable(text)
            ? List.of()
            : scope.gridsIn(text).stream().filter(scope::isReadable).toList();
    return found.isEmpty() ? text : found.get(found.size() - 1);
  }

  /** The one puzzle in a text that is none as it stands. */
  private Draft amongWords(BadInputException failure) {
    List<String> found = scope.gridsIn(puzzle);
    List<String> open =
        found.stream().filter(grid -> scope.look(grid) != Look.FULL_GRID && !isMap(grid)).toList();
    List<String> best = open.isEmpty() ? found : open;
    boolean isOverruled = scope.choices().knowsBetter();
    Scope inner =
        scope.with(
            Claim.ofProse(puzzle.length() > 200_000 || !ProseGrids.hasWords(puzzle) ? "" : puzzle));
    if (scope.findWord(puzzle).isPresent()) {
      throw failure;
    }
    if (best.isEmpty()) {
      throw inner.claim() instanceof Claim.Foreign foreign && !isOverruled
          ? Notations.unsupported(foreign.name())
          : failure;
    }
    if (best.stream().map(scope.notations()::tryToRead).distinct().count() > 1) {
      throw new BadInputException(
          "the text holds " + best.size() + " grids that could be the puzzle");
    }
    Map<String, String> stated = new TreeMap<>(rules);
    stated.merge(Source.PROSE, puzzle, String::concat);
    List<String> others =
        Stream.concat(grids.stream(), found.stream().filter(grid -> !best.contains(grid))).toList();
    Stream<String> solved =
        others.stream().filter(grid -> !isMap(grid) && Maps.agree(best.get(0), grid));
    return new Draft(
        best.get(0),
        solution.isEmpty() ? solved.findFirst().orElse("") : solution,
        1,
        stated,
        others,
        inner);
  }

  private void requireAllUsed(Puzzle parsed) {
    for (Kind kind : scope.kinds()) {
      if (Claim.addsRules(kind) && !Notations.covers(parsed, kind)) {
        throw new BadInputException(
            "the record says '"
                + Labels.of(kind)
                + "', but its puzzle is a "
                + Labels.of(parsed.kind())
                + " without such rules"
                + OVERRULE);
      }
    }
    for (Map.Entry<String, String> rule : rules.entrySet()) {
      String name = rule.getKey();
      if (!name.equals(Source.PROSE)
          && !name.equals(Source.IPUZ)
          && Names.binds(name)
          && !Notations.fieldsOf(parsed.kind()).contains(name)
          && !Notations.detailsOf(parsed.kind()).contains(name)) {
        throw new BadInputException(
            "the record's "
                + name
                + " "
                + Text.quote(rule.getValue())
                + " may change the verdict, and is not supported"
                + OVERRULE);
      }
    }
    for (String grid : grids) {
      if (isMap(grid)) {
        throw new BadInputException(
            "the second grid "
                + Text.quote(grid)
                + " looks like regions, cages or a mask, but its name does not say which"
                + OVERRULE);
      }
    }
  }

  private static boolean isMap(String grid) {
    List<String> cells = Maps.cellsOf(grid);
    return Maps.areRegions(cells) || Maps.isMap(cells);
  }
}
