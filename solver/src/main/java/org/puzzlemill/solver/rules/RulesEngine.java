package org.puzzlemill.solver.rules;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.puzzlemill.solver.bp.BooleanClauseBp;
import org.puzzlemill.solver.bp.FactorGraph;
import org.puzzlemill.solver.bp.WeightedClauseBp;
import org.puzzlemill.solver.bp.WeightedSettings;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Engine;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.sat.Answers;
import org.puzzlemill.solver.sat.ClauseList;
import org.puzzlemill.solver.sat.Sat4j;

/** BP on the factor graph of a puzzle's clauses, then Sat4j. For rules that use {@link Answers}. */
public record RulesEngine(Settings settings, StageClock clock, Function<Puzzle, Rules> rulesOf)
    implements Engine<Puzzle> {

  @Override
  public void solve(List<Attempt<Puzzle>> attempts) {
    attempts.forEach(this::solve);
  }

  private void solve(Attempt<Puzzle> attempt) {
    Rules rules = rulesOf.apply(attempt.puzzle());
    IntStream.Builder proven = IntStream.builder();
    if (settings.get(Settings.BP) != Settings.BpMethod.NONE) {
      clock.time(
          Stage.BP,
          () -> attempt.withinTime(deadline -> believe(attempt, rules, deadline, proven)));
    }
    if (settings.get(Settings.SAT) == Settings.SatMethod.AUTO && attempt.isOpen()) {
      clock.time(
          Stage.DPLL,
          () -> attempt.withinTime(deadline -> rules.searchFirst(attempt, deadline, proven)));
    }

    if (settings.get(Settings.SAT) != Settings.SatMethod.NONE && attempt.isOpen()) {
      // Told first, what BP has proven lets Sat4j drop every clause that it already meets.
      clock.time(
          Stage.SAT4J,
          () ->
              Sat4j.search(
                  attempt,
                  clauses -> {
                    proven.build().forEach(clauses::add);
                    return rules.stateForSearch(clauses, attempt.wanted());
                  }));
    }
  }

  private void believe(
      Attempt<Puzzle> attempt, Rules rules, Deadline deadline, IntConsumer proven) {
    ClauseList clauses = new ClauseList(deadline);
    rules.state(clauses);
    FactorGraph graph = new FactorGraph(clauses);
    byte[] values =
        settings.usesBooleanBp()
            ? BooleanClauseBp.run(graph, attempt)
            : BooleanClauseBp.allOpen(graph);
    for (int answer = 0; answer < attempt.puzzle().answerSize(); answer++) {
      if (values[answer] != BooleanClauseBp.OPEN) {
        proven.accept(values[answer] == 1 ? answer + 1 : -(answer + 1));
      }
    }
    if (settings.usesWeightedBp() && attempt.isOpen()) {
      WeightedClauseBp.run(graph, WeightedSettings.of(settings), values, attempt, deadline);
    }
  }
}
