package org.puzzlemill.solver.rules;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;

/** A puzzle's rules as a DIMACS file, which is satisfiable exactly when the puzzle is. */
public final class Dimacs {
  private final Rules rules;
  private final Encoding encoding;
  private final Sink count = new Sink(clause -> {});

  /** Goes through the clauses once to count them, as they may be too many to keep. */
  public Dimacs(Rules rules) {
    this.rules = rules;
    encoding = rules.stateInFull(count);
  }

  /** Hands over the file line by line. */
  public void write(String title, Consumer<String> lines) {
    lines.accept("c " + title);
    AtomicInteger variable = new AtomicInteger();
    rules
        .legend()
        .forEachOrdered(meaning -> lines.accept("c " + variable.incrementAndGet() + " " + meaning));
    if (variable.get() < count.variables) {
      lines.accept(
          "c The variables above " + variable + " are auxiliary, and no part of the answer.");
    }
    lines.accept("p cnf " + count.variables + " " + count.clauses);
    rules.stateInFull(new Sink(clause -> lines.accept(line(clause))));
  }

  public int variableCount() {
    return count.variables;
  }

  /** The answer in a model of the file. It has not been checked. */
  public Solution read(IntPredicate model) {
    return encoding.read(model);
  }

  private static String line(int[] clause) {
    StringBuilder line = new StringBuilder();
    for (int literal : clause) {
      line.append(literal).append(' ');
    }
    return line.append('0').toString();
  }

  private static final class Sink implements Clauses {
    private final Consumer<int[]> consumer;
    private int variables;
    private long clauses;

    Sink(Consumer<int[]> consumer) {
      this.consumer = consumer;
    }

    @Override
    public int newVariable() {
      return ++variables;
    }

    @Override
    public void add(int... literals) {
      clauses++;
      consumer.accept(literals);
    }
  }
}
