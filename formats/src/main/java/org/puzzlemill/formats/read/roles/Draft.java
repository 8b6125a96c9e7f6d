package org.puzzlemill.formats.read.roles;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.notation.Excerpt;
import org.puzzlemill.formats.read.notation.Judge;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Claim;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.digits.CellLists;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.prose.StandardRules;
import org.puzzlemill.solver.puzzles.sudoku.Plausibility;
import org.puzzlemill.solver.puzzles.variants.GlobalRules;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * A record whose values have their roles, on its way to a notation. All that the notation does not
 * use must pass the {@link Clearance}.
 *
 * @param line the number that the puzzle's first line has in messages
 * @param rules the fields that a notation may use, by their plain names
 * @param others every field without a role, used or not
 */
record Draft(
    String puzzle,
    String solution,
    long line,
    Map<String, String> rules,
    List<Other> others,
    Scope scope) {
  /** {@code rule} is its name among the rules, or empty. A second grid has no path. */
  record Other(String path, String rule, Value value) {}

  static Draft of(UnnamedRecord record, Scope scope) {
    Map<String, String> rules = new TreeMap<>(scope.rules());
    List<Other> others = new ArrayList<>(scope.others());
    if (Maps.areRegions(Maps.cellsOf(record.second()))) {
      rules.put("region", record.second());
      others.add(new Other("", "region", Value.Scalar.of(record.second())));
    } else if (!record.second().isEmpty()) {
      others.add(new Other("", "", Value.Scalar.of(record.second())));
    }
    return new Draft(record.puzzle(), record.solution(), record.line(), rules, others, scope);
  }

  static Draft of(List<Value> values, FieldPlan plan, Scope outer) {
    Scope scope = outer;
    List<Other> others = new ArrayList<>(outer.others());
    for (int field : plan.others()) {
      String path = plan.paths().get(field);
      Value value = values.get(field);
      Claim claim = plan.kinds().contains(field) ? Scope.claimOf(path, value) : Claim.Silent.NONE;
      scope = scope.with(claim);
      if (claim.equals(Claim.Silent.NONE) && !Names.isKind(path)) {
        others.add(new Other(path, plan.rules().getOrDefault(field, Names.last(path)), value));
      }
    }
    Map<String, String> rules = new TreeMap<>(outer.rules());
    plan.rules().forEach((field, rule) -> Scope.addRule(rule, values.get(field), rules));
    Value puzzle = FieldPlan.valueAt(values, plan.puzzle());
    String puzzleText = Values.trimmed(puzzle);
    if (plan.puzzle() >= 0 && CellLists.areCages(puzzle)) {
      rules.put("cage", puzzleText);
      others.add(new Other(plan.paths().get(plan.puzzle()), "cage", puzzle));
    }
    for (int field : plan.prose()) {
      scope = scope.withWords(text(values, field));
      rules.merge(Source.PROSE, text(values, field), String::concat);
    }
    scope = scope.withWords(puzzleText);
    addDetails(scope.notations().details(), others, rules);
    if (!scope.notations().details().isEmpty()
        && Values.isListOf(puzzle, Value.Sequence.class::isInstance)) {
      rules.put(Source.LISTED, "");
    }
    Optional<String> margins =
        plan.puzzle() < 0 ? scope.notations().textOfFields(rules) : Optional.empty();
    if (margins.isPresent()) {
      return new Draft(
          margins.get(),
          text(values, plan.paths().stream().map(Names::last).toList().indexOf("solution")),
          1,
          rules,
          others,
          scope);
    }
    if (plan.puzzle() < 0 && plan.problem().isEmpty()) {
      int answer = plan.paths().stream().map(Names::last).toList().indexOf("solution");
      String solution = text(values, answer);
      Optional<String> field = rules.keySet().stream().filter(Notations::isPuzzleField).findFirst();
      String whole =
          scope.notations().isToldBySolution() ? solution : field.map(rules::get).orElse("");
      boolean hasMore =
          IntStream.range(0, values.size())
              .anyMatch(at -> at != answer && mayHoldGivens(values, plan, at));
      return new Draft(hasMore ? "" : whole, solution, 1, rules, others, scope);
    }
    return new Draft(puzzleText, text(values, plan.solution()), 1, rules, others, scope);
  }

  private static void addDetails(
      Set<String> details, List<Other> others, Map<String, String> rules) {
    for (Other other : details.isEmpty() ? List.<Other>of() : others) {
      String text = Values.trimmed(other.value);
      if (details.contains(Names.last(other.path)) && !text.isEmpty()) {
        rules.putIfAbsent(Names.last(other.path), Cells.ofField(text));
      }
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
    return Values.trimmed(FieldPlan.valueAt(values, field));
  }

  /** This record with a Samurai for its puzzle. */
  Draft with(String samurai, String solved) {
    return new Draft(
        samurai, solved, line, rules, others, scope.with(new Claim.Known(Genres.of(Kind.SAMURAI))));
  }

  boolean isForeign() {
    return scope.claim() instanceof Claim.Foreign;
  }

  /**
   * @param answers those to be graded; mostly missing
   * @param isKnownSudoku whether the file has shown that its 9×9 grids are Sudokus
   */
  Entry.Content read(
      String label, List<Remarks.Remark> remarks, Value answers, boolean isKnownSudoku) {
    try {
      Set<NamedRule> named = NamedRule.in(scope.choices().options());
      boolean isForeign = scope.claim() instanceof Claim.Foreign foreign && !foreign.isAmong(named);
      if (isForeign && !(scope.probe().findWord(puzzle).isPresent() && mayListRules())) {
        throw GenreNotations.unsupported(((Claim.Foreign) scope.claim()).name());
      }
      if (scope.notations().named() == null
          && lists().values().stream().anyMatch(CellLists::haveOperators)) {
        throw BadInputException.ambiguous(
            "the cages have operations, so the board may have boxes or not; say --kind kenken or --kind killer");
      }
      Excerpt found = find();
      int known = rules.size();
      // A link shows its genre, and so which fields count, only now.
      addDetails(GenreNotations.of(found.parse().puzzle().kind()).details(), others, rules);
      found = rules.size() == known ? found : find();
      Clearance clearance = new Clearance(found.parse(), scope);
      if (!scope.choices().knowsBetter()) {
        clear(found, clearance, label, remarks);
      }
      if (found.parse().puzzle() instanceof Sudoku sudoku
          && scope.notations().named() == null
          && !found.parse().listsRules()
          && !(isKnownSudoku && sudoku.boxes().isClassic())
          && !Plausibility.holdsFor(sudoku)) {
        throw BadInputException.ambiguous(
            "as a Sudoku, this grid has clashes everywhere; say what it is with --kind, or that it is one with --kind sudoku");
      }
      return new Judge(
              found.parse().with(GlobalRules.added(found.parse().puzzle(), named)),
              scope.notations())
          .of(
              solution.isEmpty() ? found.solution() : solution,
              answers,
              isForeign || clearance.mayHaveMoreRules());
    } catch (BadInputException e) {
      return Entry.Unreadable.of(
          e, withStart(String.valueOf(e.getMessage()), e.isQuestion() ? "" : puzzle));
    }
  }

  /**
   * A record may call its puzzle anything if the puzzle's format lists all of its rules. One that
   * cannot be read says why itself.
   */
  private boolean mayListRules() {
    return scope.notations().tryToParse(puzzle).map(Parse::listsRules).orElse(true);
  }

  /** The cause, and the start of the record unless the cause has it. */
  static String withStart(String cause, String text) {
    String start = Text.quote(Text.trim(text));
    return text.isEmpty() || cause.contains(start) ? cause : cause + " (it starts " + start + ")";
  }

  private Source source(String text, long firstLine, Map<String, String> fields) {
    Options options = scope.choices().options();
    return new Source(text, solution, firstLine, fields, lists(), scope.kinds(), options);
  }

  /** Whether the notation has used a field. Of two that state one rule, it gets only the first. */
  private boolean isUsed(Other other, Notation notation) {
    String text = Values.trimmed(other.value);
    return Stream.of(other.rule, Names.last(other.path))
        .anyMatch(
            name ->
                List.of(text, Cells.ofField(text)).contains(rules.getOrDefault(name, ""))
                    && ((name.equals(other.rule) && notation.fields().contains(name))
                        || notation.details().contains(name)));
  }

  private Map<String, Value> lists() {
    return others.stream()
        .filter(other -> rules.containsKey(other.rule) && CellLists.areIn(other.value))
        .collect(toMap(Other::rule, Other::value, (first, later) -> first));
  }

  /** A board with one damaged cell must not pass for a smaller one among words. */
  private static boolean hasProse(String text) {
    return text.indexOf('|') >= 0
        || text.indexOf('[') >= 0
        || Text.words(text).stream().filter(word -> word.length() > 2).count() >= 2;
  }

  private Excerpt find() {
    try {
      Parse parse = scope.notations().read(source(puzzle, line, rules));
      Optional<String> words =
          scope
              .probe()
              .findWord(puzzle)
              .map(word -> puzzle.substring(0, word.start()) + "\n" + puzzle.substring(word.end()));
      return new Excerpt(parse, words.orElse(""), List.of());
    } catch (BadInputException e) {
      if (scope.probe().findWord(puzzle).isPresent()
          || (e.problem() == Problem.UNSUPPORTED)
          || (scope.probe().expectsBoards() && !hasProse(puzzle))
          || (!puzzle.isEmpty() && rules.keySet().stream().anyMatch(Notations::isPuzzleField))) {
        throw e;
      }
      Map<String, String> stated = new TreeMap<>(rules);
      stated.merge(Source.PROSE, puzzle, String::concat);
      return Excerpt.find(source(puzzle, 1, stated), scope.notations()).orElseThrow(() -> e);
    }
  }

  private void clear(
      Excerpt found, Clearance clearance, String label, List<Remarks.Remark> remarks) {
    Puzzle parsed = found.parse().puzzle();
    for (Kind kind : scope.kinds()) {
      boolean isAnySudoku =
          kind == Kind.SUDOKU
              || (kind == Kind.VARIANT
                  && (found.parse().listsRules()
                      || scope.choices().options().has(NamedRule.OPTION)));
      if (!isAnySudoku && !Notations.covers(parsed, kind)) {
        throw BadInputException.ambiguous(
            "the record says '%s', but its puzzle is a %s without such rules; --kind with --column judges the grid alone"
                .formatted(Labels.of(kind), Labels.of(parsed.kind())));
      }
    }
    for (Other other : others) {
      boolean isUsed =
          !found.parse().listsRules() && isUsed(other, GenreNotations.of(parsed.kind()));
      if (!isUsed && other.path.isEmpty()) {
        clearance.secondGrid(Values.text(other.value));
      } else if (!isUsed) {
        clearance.field(other.path, other.value);
      }
    }
    found.otherGrids().forEach(clearance::secondGrid);
    clearance.words(found.words(), StandardRules.Scrutiny.PROSE, "the text around the puzzle", "");
    clearance.label(label);
    for (Remarks.Remark remark : remarks) {
      String where = remark.line() == 0 ? "the sheet's name" : "line " + remark.line();
      clearance.words(remark.text(), remark.scrutiny(), where, "");
    }
  }
}
