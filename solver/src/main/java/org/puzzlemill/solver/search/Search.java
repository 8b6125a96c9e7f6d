package org.puzzlemill.solver.search;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.model.Domains;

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
   */
  record Between(BiFunction<Attempt<?>, Domains, LongConsumer> turns) implements Search {}

  Search LOOKAHEAD = lookahead(Integer.MAX_VALUE, Integer.MAX_VALUE);
  Search GREEDY = new First(Stage.DPLL, Greedy::search);
  Search FEWEST_FIRST = new First(Stage.DPLL, FewestFirst::search);
  Search SURVEYS = new Between((attempt, domains) -> new SurveySearch(attempt, domains)::takeTurn);

  /**
   * The lookahead, with so much work for each variable of the model: before its first guess, and
   * from then on.
   */
  static Search lookahead(int tries, int guesses) {
    return new First(
        Stage.DPLL, (attempt, domains) -> Lookahead.search(attempt, domains, tries, guesses));
  }

  /** The guided search: so many runs before Sat4j, and a few in each of its pauses. */
  static List<Search> guided(int runs) {
    Search between =
        new Between(
            (attempt, domains) -> {
              AtomicInteger made = new AtomicInteger(runs);
              return propagations ->
                  Guided.search(
                      attempt,
                      domains,
                      made.getAndAdd(Guided.RUNS_OF_A_TURN),
                      Guided.RUNS_OF_A_TURN);
            });
    Search first =
        new First(Stage.GUIDED, (attempt, domains) -> Guided.search(attempt, domains, 0, runs));
    return runs == 0 ? List.of(between) : List.of(first, between);
  }
}
