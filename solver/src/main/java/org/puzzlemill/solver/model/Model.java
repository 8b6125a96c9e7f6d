package org.puzzlemill.solver.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Meter;
import org.puzzlemill.solver.engine.TooLarge;
import org.puzzlemill.solver.sat.Clauses;

/**
 * A puzzle's rules as Boolean variables and factors. Variables count from 1, and a negative literal
 * is a negation. The first variables are the {@link Answers}.
 *
 * <p>One thread states a model. After {@link #finish} it does not change. Threads may share it
 * unless a filter has working memory, as those for graphs and automata do.
 */
public final class Model implements Clauses {
  private static final int MAX_RESERVED = 8_000_000;

  private final Answers answers;
  private final Meter meter;
  private final List<Factor> factors = new ArrayList<>();
  private final List<Filter> filters = new ArrayList<>();
  private int variables;
  private int truth;
  private long reserved;
  private @Nullable Wiring wiring;

  /** Stating it throws {@link Deadline.Expired} once the deadline has passed. */
  public Model(Answers answers, Deadline deadline) {
    this.answers = answers;
    meter = new Meter(deadline);
    variables = answers.variables();
    for (int place = 0; place < answers.size() && answers instanceof Answers.Digits; place++) {
      int first = answers.literal(place, 0);
      exactlyOne(IntStream.range(first, first + answers.values()).toArray());
    }
  }

  public Answers answers() {
    return answers;
  }

  public int variables() {
    return variables;
  }

  public List<Factor> factors() {
    return factors;
  }

  @Override
  public int newVariable() {
    return ++variables;
  }

  /** A literal that always holds. */
  public int truth() {
    if (truth == 0) {
      truth = newVariable();
      add(truth);
    }
    return truth;
  }

  /** Refutes the puzzle at once unless something is so, such as that its clues' totals agree. */
  public void demand(boolean isSo) {
    if (!isSo) {
      add();
    }
  }

  /**
   * For rules that can grow faster than their board: it is about to state so many more literals.
   */
  public void reserve(long literals) {
    meter.spend(1 + literals);
    reserved += literals;
    if (reserved > MAX_RESERVED) {
      throw new TooLarge("the rules are over the limit of 8,000,000 literals");
    }
  }

  public void require(Factor factor) {
    meter.spend(1 + factor.scope().length);
    factors.add(factor);
  }

  /** Lets Boolean BP see more of what the factors say. */
  public void imply(Filter filter) {
    filters.add(filter);
  }

  @Override
  public void add(int... literals) {
    Clause.of(literals).ifPresent(this::require);
  }

  @Override
  public void atMostOne(int... literals) {
    require(new Count(0, 1, literals));
  }

  @Override
  public void exactlyOne(int... literals) {
    exactly(1, literals);
  }

  public void exactly(int count, int... literals) {
    require(new Count(count, count, literals));
  }

  /**
   * Some places of an answer of digits hold different ones: each digit once, if there are enough.
   */
  public void allDifferent(int... places) {
    boolean takeAll = places.length == answers.values();
    for (int value = 0; value < answers.values(); value++) {
      int first = answers.literal(0, value);
      int[] literals = new int[places.length];
      Arrays.setAll(literals, i -> first + places[i] * answers.values());
      require(new Count(takeAll ? 1 : 0, 1, literals));
    }
    imply(new AllDifferent(answers, places));
  }

  /** The factor by which some places hold different ones, with this sum. */
  public Table differentWithSum(long sum, int... places) {
    return new Table(
        answers, places, Diagram.differentWithSum(places.length, answers.values(), sum, meter));
  }

  /** The factor by which some places hold a tuple that a reader accepts. */
  public Table table(Diagram.Reader reader, int... places) {
    return new Table(answers, places, new Diagram(places.length, answers.values(), reader, meter));
  }

  /** Ends the stating. */
  public Model finish() {
    Wiring all = new Wiring(variables, meter);
    factors.forEach(factor -> factor.wire(all));
    filters.forEach(filter -> filter.wire(all));
    all.index();
    wiring = all;
    return this;
  }

  /** The filters that can explain themselves, as a finished model; none if there are none. */
  Optional<Model> explained(Deadline deadline) {
    Model part = withoutRules(deadline);
    factors.stream().filter(Explained.class::isInstance).forEach(part::imply);
    filters.stream().filter(Explained.class::isInstance).forEach(part::imply);
    return part.filters.isEmpty() ? Optional.empty() : Optional.of(part.finish());
  }

  private Model withoutRules(Deadline deadline) {
    Model empty = new Model(answers, deadline);
    empty.factors.clear();
    empty.variables = variables;
    return empty;
  }

  Wiring wiring() {
    return requireNonNull(wiring, "the model is not finished");
  }

  /** The same rules as clauses alone. The variables keep their numbers, and more may follow. */
  public Model asClauses(Deadline deadline) {
    if (factors.stream().allMatch(Clause.class::isInstance)) {
      return this;
    }
    Model plain = withoutRules(deadline);
    Clauses clauses = Clauses.of(plain::newVariable, plain::add);
    factors.forEach(factor -> factor.encode(clauses));
    return plain.finish();
  }
}
