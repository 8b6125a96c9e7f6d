package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Encoding;
import org.puzzlemill.solver.engine.sat.Theory;

/** A model as clauses for a SAT solver, without the variables that are known to be false. */
public final class ModelEncoding implements Encoding, Clauses {
  private final Model model;
  private final Domains domains;
  private final Clauses solver;

  /** By variable of the model, and then of the encoding: the solver's own, or 0 if it is false. */
  private int[] numbers;

  private int variables;

  /** Writes the factors. Further clauses over the model's variables may be added. */
  public ModelEncoding(Domains domains, Clauses solver) {
    this.domains = domains;
    this.solver = solver;
    model = domains.model();
    variables = model.variables();
    numbers = new int[variables + 1];
    for (int variable = 1; variable <= variables; variable++) {
      numbers[variable] = domains.fails(variable) ? 0 : solver.newVariable();
    }
    domains.forEachSince(
        0,
        literal -> {
          if (literal > 0) {
            solver.add(numbers[literal]);
          }
        });
    for (Factor factor : model.factors()) {
      if (!isMet(factor.scope())) {
        factor.encode(this);
      }
    }
  }

  /** Whether Boolean BP has fixed all that a factor speaks of. */
  private boolean isMet(int[] scope) {
    for (int literal : scope) {
      if (domains.isOpen(literal)) {
        return false;
      }
    }
    return scope.length > 0 && domains.isStarted();
  }

  @Override
  public Optional<Theory> theory() {
    return model
        .explained(domains.deadline())
        .map(propagators -> new TheoryBridge(propagators, domains, numbers, this));
  }

  /** Only the open literals are counted. */
  @Override
  public void tally(int least, int most, int... literals) {
    int held = (int) Arrays.stream(literals).filter(domains::holds).count();
    int[] open = Arrays.stream(literals).filter(domains::isOpen).toArray();
    solver.between(least - held, most - held, translate(open));
  }

  @Override
  public int newVariable() {
    if (++variables == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * variables);
    }
    numbers[variables] = solver.newVariable();
    return variables;
  }

  @Override
  public void add(int... literals) {
    if (truths(literals) == 0) {
      solver.add(translate(literals));
    }
  }

  @Override
  public void atMostOne(int... literals) {
    int truths = truths(literals);
    if (truths == 0) {
      solver.atMostOne(translate(literals));
    } else {
      solver.atMost(1 - truths, translate(literals));
    }
  }

  /** How many of the literals hold because their variables are false. */
  private int truths(int[] literals) {
    int truths = 0;
    for (int literal : literals) {
      truths += literal < 0 && numbers[-literal] == 0 ? 1 : 0;
    }
    return truths;
  }

  private int[] translate(int[] literals) {
    int[] kept = new int[literals.length];
    int count = 0;
    for (int literal : literals) {
      kept[count] = literal < 0 ? -numbers[-literal] : numbers[literal];
      count += kept[count] == 0 ? 0 : 1;
    }
    return count == kept.length ? kept : Arrays.copyOf(kept, count);
  }

  @Override
  public Optional<Solution> examine(IntPredicate isTrue) {
    return Optional.of(
        model.answers().read(variable -> numbers[variable] != 0 && isTrue.test(numbers[variable])));
  }

  @Override
  public void forbid(Solution solution) {
    add(Clauses.negated(model.identify(solution)));
  }
}
