package org.puzzlemill.solver.engine.paths;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.ModelEncoding;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Encoding;
import org.puzzlemill.solver.engine.search.Search;
import org.puzzlemill.solver.engine.search.Strategy;

/**
 * The search for a model that has nothing but {@link Paths}, whose edges are its answer. Sat4j does
 * not hear of the rule against loops, and meets a loop only when its answer has one.
 *
 * <p>Where points may stay empty, only the solutions whose paths are pulled taut are searched,
 * which are far fewer. The corner rule is semiexp's idea. Take any solution. While a path passes
 * next to itself, cut it short; while a corner opens downward onto an empty cell, flip it into that
 * cell. Each step makes the paths shorter or lower, so this ends, in a taut solution. Hence there
 * is no solution without a taut one. If a taut one is not the only solution, then there is a second
 * taut one, or its last step can be undone: one of its paths can be rerouted while the others stay.
 * So taut paths tell none from one from several, but cannot count.
 */
public record PathStrategy(Paths paths) implements Strategy {
  @Override
  public List<Search> searches(int wanted) {
    return tautPathsSuffice(wanted) && paths.lattice().points() <= RowSweep.MAX_CELLS
        ? List.of(
            new Search.First(
                Stage.DPLL,
                (attempt, domains) -> new RowSweep(paths, attempt, domains.deadline()).run()))
        : List.of();
  }

  private boolean tautPathsSuffice(int wanted) {
    return !paths.fills()
        && wanted <= 2
        && Arrays.stream(paths.pairs()).filter(pair -> pair != Paths.NO_PAIR).count()
            == 2L * paths.pairCount();
  }

  @Override
  public Encoding encode(Domains domains, Clauses clauses, int wanted) {
    ModelEncoding all = new ModelEncoding(domains, clauses);
    boolean isTaut = tautPathsSuffice(wanted);
    if (isTaut) {
      new Degrees(paths).pullTaut(all);
      new PairMarks(paths, paths.lattice().edges() + 1).forbidTouching(all);
    }
    return new Encoding() {
      @Override
      public Optional<Solution> examine(IntPredicate model) {
        return all.examine(model).flatMap(answer -> withoutLoops(answer, domains, all));
      }

      /**
       * By its links alone, which no other solution has all of. So it is also excluded with any
       * loop beside it.
       */
      @Override
      public void forbid(Solution solution) {
        all.add(Clauses.negated(Answers.Truths.variablesAt(solution.truths())));
      }

      @Override
      public Optional<Solution> hiddenBehind(Solution solution) {
        return isTaut ? new Detours(paths.lattice(), solution).find() : Optional.empty();
      }
    };
  }

  /**
   * Where points may stay empty, a loop is simply left out, unless one of its links is known to be
   * used. Otherwise some path must enter it.
   */
  private Optional<Solution> withoutLoops(Solution answer, Domains domains, Clauses clauses) {
    Map<Boolean, List<Strand>> byLoop =
        Strand.all(paths.lattice(), answer).stream().collect(Collectors.groupingBy(Strand::isLoop));
    List<Strand> loops =
        byLoop.getOrDefault(true, List.of()).stream()
            .filter(
                loop ->
                    paths.fills()
                        || IntStream.of(
                                Answers.Truths.variablesAt(
                                    Strand.toSolution(paths.lattice(), List.of(loop)).truths()))
                            .anyMatch(domains::holds))
            .toList();
    if (!loops.isEmpty()) {
      loops.forEach(loop -> clauses.add(Answers.Truths.variablesAt(loop.exits(paths.lattice()))));
      return Optional.empty();
    }
    return Optional.of(Strand.toSolution(paths.lattice(), byLoop.getOrDefault(false, List.of())));
  }
}
