package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import java.util.Optional;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Theory;

/**
 * A model's {@link Explained} propagators on domains of their own, which follow a SAT solver's
 * trail.
 */
final class TheoryBridge implements Theory {
  private final Domains domains;

  /** By variable of the model, the solver's; and the other way round, with 0 for none. */
  private final int[] numbers;

  private final int[] variables;

  /** By variable: when it got its value, counted from 1. It is 0 if that was before the search. */
  private final int[] times;

  private int now;
  private int[] causes = new int[64];

  /** What the propagators conclude at once is added to the encoding as clauses. */
  TheoryBridge(Model propagators, Domains proven, int[] numbers, Clauses encoding) {
    this.numbers = numbers;
    times = new int[propagators.variables() + 1];
    variables = new int[Arrays.stream(numbers, 0, times.length).max().orElse(0) + 1];
    for (int variable = 1; variable < times.length; variable++) {
      variables[numbers[variable]] = variable;
    }
    domains = new Domains(propagators, proven.deadline());
    domains.keepReasons();
    proven.forEachSince(0, domains::require);
    long given = domains.mark();
    if (!domains.start()) {
      encoding.add();
    }
    domains.forEachSince(given, encoding::add);
    now = (int) domains.mark();
  }

  @Override
  public int variables() {
    return variables.length - 1;
  }

  @Override
  public void hear(int literal) {
    if (Math.abs(literal) < variables.length) {
      int own = literal < 0 ? -variables[-literal] : variables[literal];
      if (domains.isOpen(own)) {
        domains.require(own);
        times[Math.abs(own)] = ++now;
      }
    }
  }

  @Override
  public Optional<int[]> conclude(Conclusions conclusions) {
    long mark = domains.mark();
    boolean isPossible = domains.advance();
    domains.forEachSince(
        mark,
        literal -> {
          int time = ++now;
          times[Math.abs(literal)] = time;
          Explained.Reason reason = domains.reasonFor(literal);
          conclusions.add(number(literal), () -> new Before(time, literal).explain(reason));
        });
    if (isPossible) {
      return Optional.empty();
    }
    int refused = domains.refused();
    return Optional.of(new Before(now + 1, refused).explain(domains.reasonFor(Domains.NEVER)));
  }

  private int number(int literal) {
    return literal < 0 ? -numbers[-literal] : numbers[literal];
  }

  @Override
  public long mark() {
    return domains.mark();
  }

  @Override
  public void undo(long mark) {
    domains.undo(mark);
    now = (int) mark;
  }

  /** The moment at which a literal was concluded, or refused. */
  private final class Before implements Explained.Past {
    private final int time;
    private final int concluded;
    private int count;

    Before(int time, int concluded) {
      this.time = time;
      this.concluded = concluded;
    }

    int[] explain(Explained.Reason reason) {
      reason.explain(concluded, this);
      return Arrays.copyOf(causes, count);
    }

    @Override
    public boolean holds(int literal) {
      return literal == -concluded || (domains.holds(literal) && since(literal) < time);
    }

    @Override
    public int since(int literal) {
      return times[Math.abs(literal)];
    }

    @Override
    public void because(int literal) {
      if (since(literal) > 0 && since(literal) < time) {
        causes = count < causes.length ? causes : Arrays.copyOf(causes, 2 * count);
        causes[count++] = number(literal);
      }
    }
  }
}
