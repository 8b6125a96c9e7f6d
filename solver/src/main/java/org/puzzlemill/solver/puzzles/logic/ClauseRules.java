package org.puzzlemill.solver.puzzles.logic;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.engine.stages.Rules;

/**
 * The rules of a puzzle that is a set of clauses over its variables.
 *
 * @param clauses adds the clauses to a model
 * @param name what a variable is called, counted from 0
 * @param meaning what the legend says of a variable
 */
record ClauseRules(
    int variables, Consumer<Model> clauses, IntFunction<String> name, IntFunction<String> meaning)
    implements Rules {
  @Override
  public Domains domains(Deadline deadline) {
    Model model = new Model(new Answers.Truths(variables), deadline);
    clauses.accept(model);
    return model.finish().newDomains(deadline);
  }

  @Override
  public Strategy strategy() {
    return Strategy.FOR_CLAUSES;
  }

  @Override
  public String nameOf(int place) {
    return name.apply(place);
  }

  @Override
  public Stream<String> legend() {
    return IntStream.range(0, variables).mapToObj(meaning);
  }
}
