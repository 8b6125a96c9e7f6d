package org.puzzlemill.solver.engine.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * A puzzle's rules as variables and constraints. Boolean variables count from 1, and a negative
 * literal is a negation. An {@link IntVar} has a literal for each value. The first variables are
 * the {@link Answers}.
 *
 * <p>One thread states a model. After {@link #finish} it does not change. Threads may share it
 * unless a propagator has working memory, as those for graphs and automata do.
 */
public final class Model implements Clauses {
  private static final int MAX_RESERVED = 8_000_000;

  private final Answers answers;
  private final Meter meter;
  private final List<IntVar> numbers = new ArrayList<>();
  private final List<Factor> factors = new ArrayList<>();
  private final List<Propagator> propagators = new ArrayList<>();
  private final List<Consumer<Clauses>> costlyClauses = new ArrayList<>();
  private final List<Consumer<Domains>> givens = new ArrayList<>();
  private int variables;

  /** The word 0 belongs to no variable. */
  private int words = 1;

  /**
   * How many clauses have been added; and by the code of a literal, the number of the last that has
   * it.
   */
  private int clauses;

  private int[] lastClauseOf = {};

  private int truth;
  private long reserved;
  private boolean hasMinimalAnswers;
  private @Nullable Wiring wiring;

  /** Stating it throws {@link Deadline.Expired} once the deadline has passed. */
  public Model(Answers answers, Deadline deadline) {
    this.answers = answers;
    meter = new Meter(deadline);
    if (answers instanceof Answers.Digits digits) {
      for (int place = 0; place < digits.size(); place++) {
        newInt(digits.firstValue(), digits.firstValue() + digits.values() - 1);
      }
    }
    variables = answers.variables();
  }

  /** The same variables, without any rule. */
  private Model(Model other, Deadline deadline) {
    answers = other.answers;
    meter = new Meter(deadline);
    variables = other.variables;
    hasMinimalAnswers = other.hasMinimalAnswers;
  }

  public Answers answers() {
    return answers;
  }

  /** The variable at a place of an answer of digits. */
  public IntVar answerAt(int place) {
    return numbers.get(place);
  }

  public int variables() {
    return variables;
  }

  public List<Factor> factors() {
    return factors;
  }

  public Meter meter() {
    return meter;
  }

  @Override
  public int newVariable() {
    return ++variables;
  }

  /** A variable with the values from the least to the most. */
  public IntVar newInt(int least, int most) {
    IntVar number = new IntVar(least, most - least + 1, variables + 1, words);
    reserve(number.size());
    variables += number.size();
    words += number.words();
    numbers.add(number);
    exactlyOne(number.literals());
    return number;
  }

  /** A literal that always holds. */
  public int truth() {
    if (truth == 0) {
      truth = newVariable();
      add(truth);
    }
    return truth;
  }

  /**
   * Counts literals that are about to be stated, for rules that can grow faster than their board.
   */
  public void reserve(long literals) {
    meter.spend(1 + literals);
    reserved += literals;
    if (reserved > MAX_RESERVED) {
      throw new TooLarge("the rules are over the limit of 8,000,000 literals");
    }
  }

  public void require(Constraint constraint) {
    constraint.stateOn(this);
  }

  /**
   * Refutes the puzzle at once unless a fact about its clues holds, such as that their totals
   * agree.
   */
  public void require(boolean fact) {
    if (!fact) {
      add();
    }
  }

  /** Fixes a variable before any propagation, so that weighted BP starts from its value too. */
  public void give(IntVar number, int value) {
    givens.add(domains -> domains.fix(number, value));
  }

  /**
   * Promises that no solution has all the true answer variables of another. A solution is then
   * excluded by a shorter clause.
   */
  public void promiseMinimalAnswers() {
    hasMinimalAnswers = true;
  }

  void addFactor(Factor factor) {
    meter.spend(1 + factor.scope().length);
    factors.add(factor);
  }

  /** Adds a propagator that has no clauses. Sat4j hears of it only if it is {@link Explained}. */
  public void addPropagator(Propagator propagator) {
    propagators.add(propagator);
  }

  /** The first propagator of a class. */
  public <P extends Propagator> Optional<P> propagator(Class<P> type) {
    return propagators.stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** Adds the clauses of an {@link Explained} propagator's rule. Only a DIMACS file needs them. */
  public void addCostlyClauses(Consumer<Clauses> writer) {
    costlyClauses.add(writer);
  }

  /** Keeps each literal once, and leaves out a clause that always holds. Takes the array over. */
  @Override
  public void add(int... literals) {
    if (lastClauseOf.length <= 2 * variables + 1) {
      lastClauseOf = new int[4 * variables + 4];
    }
    clauses++;
    int[] kept = literals;
    int size = 0;
    for (int literal : literals) {
      int code = Domains.code(literal);
      if (lastClauseOf[code ^ 1] == clauses) {
        return;
      }
      if (lastClauseOf[code] != clauses) {
        lastClauseOf[code] = clauses;
        kept[size++] = literal;
      } else if (kept == literals) {
        kept = literals.clone();
      }
    }
    addFactor(new Clause(kept == literals ? kept : Arrays.copyOf(kept, size)));
  }

  @Override
  public void atMostOne(int... literals) {
    addFactor(new Count(0, 1, literals));
  }

  @Override
  public void exactlyOne(int... literals) {
    addFactor(new Count(1, 1, literals));
  }

  /** Ends the stating. */
  public Model finish() {
    Wiring all = new Wiring(variables, meter);
    factors.forEach(factor -> factor.wire(all));
    propagators.forEach(propagator -> propagator.wire(all));
    all.index(numbers, words);
    wiring = all;
    lastClauseOf = new int[0];
    return this;
  }

  /** The domains with the givens in them, and nothing concluded yet. */
  public Domains newDomains(Deadline deadline) {
    Domains domains = new Domains(this, deadline);
    givens.forEach(given -> given.accept(domains));
    return domains;
  }

  /** Writes all rules as clauses. The givens are not among them. */
  public void encodeInFull(Clauses clauses) {
    factors.forEach(factor -> factor.encode(clauses));
    costlyClauses.forEach(writer -> writer.accept(clauses));
  }

  /** Literals that all hold in this solution and in no other. */
  int[] identify(Solution solution) {
    return hasMinimalAnswers
        ? Answers.Truths.variablesAt(solution.truths())
        : answers.literalsOf(solution);
  }

  /** The propagators that can explain themselves, as a finished model; none if there are none. */
  Optional<Model> explained(Deadline deadline) {
    Model part = new Model(this, deadline);
    factors.stream().filter(Explained.class::isInstance).forEach(part::addPropagator);
    propagators.stream().filter(Explained.class::isInstance).forEach(part::addPropagator);
    return part.propagators.isEmpty() ? Optional.empty() : Optional.of(part.finish());
  }

  Wiring wiring() {
    return requireNonNull(wiring, "the model is not finished");
  }

  /** The factors as clauses alone. The variables keep their numbers, and more may follow. */
  public Model asClauses(Deadline deadline) {
    if (factors.stream().allMatch(Clause.class::isInstance)) {
      return this;
    }
    Model plain = new Model(this, deadline);
    Clauses clauses = Clauses.of(plain::newVariable, plain::add);
    factors.forEach(factor -> factor.encode(clauses));
    return plain.finish();
  }
}
