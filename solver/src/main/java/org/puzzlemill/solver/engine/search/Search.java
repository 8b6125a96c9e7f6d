package org.puzzlemill.solver.engine.search;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.digits.DigitSearch;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.ModelEncoding;
import org.puzzlemill.solver.engine.sat.ClauseLearner;

/**
 * What a kind tries besides Sat4j. Each keeps to a budget of work, so that its result is the same
 * on every machine.
 */
public sealed interface Search {
  /** Goes before Sat4j, which gets what it leaves in the domains. */
  record First(Stage stage, BiConsumer<Attempt<?>, Domains> run) implements Search {}

  /**
   * Takes turns with Sat4j, on domains of its own. It is made when its first turn comes, and is
   * told how many propagations Sat4j has made since its last.
   *
   * @param headStart what it is told at a turn before Sat4j begins; 0 for no such turn
   */
  record Between(Stage stage, long headStart, BiFunction<Attempt<?>, Domains, LongConsumer> turns)
      implements Search {}

  Search FIRST_OPEN = backtracking(FirstOpen::new);
  Search FEWEST_FIRST = backtracking(FewestFirst::new);

  /** The model's clauses in a {@link ClauseLearner}. */
  Search LEARNING =
      new First(
          Stage.DPLL,
          (attempt, domains) ->
              ClauseLearner.search(
                  attempt, domains.deadline(), clauses -> new ModelEncoding(domains, clauses)));

  Search SURVEYS =
      new Between(
          Stage.GUIDED, 0, (attempt, domains) -> new SurveySearch(attempt, domains)::takeTurn);

  private static Search backtracking(Function<Domains, Branching> branching) {
    return new First(
        Stage.DPLL,
        (attempt, domains) ->
            new Backtracking(attempt, domains, Stage.DPLL, branching.apply(domains)).run());
  }

  /**
   * Probing, with this much work for each variable of the model: before its first guess, and from
   * then on.
   */
  static Search probing(int workOfProbes, int workOfGuesses) {
    return backtracking(domains -> new Probing(domains, workOfProbes, workOfGuesses));
  }

  /**
   * The {@link DigitSearch} on a model's rules. For each of Sat4j's propagations it does so many
   * units of its own work.
   */
  static Search digits(Function<Model, DigitRules> rules, int share) {
    return new Between(
        Stage.DPLL,
        200_000,
        (attempt, domains) -> {
          DigitSearch search = new DigitSearch(attempt, domains, rules.apply(domains.model()));
          return propagations -> search.advance(share * propagations);
        });
  }

  /** Some runs of the guided search before Sat4j. */
  static Search guidedFirst(int runs) {
    return new First(Stage.GUIDED, (attempt, domains) -> Guided.search(attempt, domains, 0, runs));
  }

  /**
   * A few runs of the guided search in each of Sat4j's pauses. They differ from the earlier runs.
   */
  static Search guidedBetween(int earlierRuns) {
    return new Between(
        Stage.GUIDED,
        0,
        (attempt, domains) -> {
          AtomicInteger made = new AtomicInteger(earlierRuns);
          return propagations ->
              Guided.search(
                  attempt, domains, made.getAndAdd(Guided.RUNS_OF_A_TURN), Guided.RUNS_OF_A_TURN);
        });
  }
}
