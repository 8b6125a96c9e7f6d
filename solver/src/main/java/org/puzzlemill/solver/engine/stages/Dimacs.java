package org.puzzlemill.solver.engine.stages;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/** A puzzle's rules as a DIMACS file, which is satisfiable exactly when the puzzle is. */
public final class Dimacs {
  private final Rules rules;
  private final Domains givens;
  private final int variables;
  private long clauses;

  /** Goes through the clauses once to count them, as they may be too many to keep. */
  public Dimacs(Rules rules) {
    this.rules = rules;
    try {
      givens = rules.domains(Deadline.never());
    } catch (TooLarge e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    variables = state(clause -> clauses++);
  }

  /** Returns the number of variables. */
  private int state(Consumer<int[]> sink) {
    Model model = givens.model();
    AtomicInteger last = new AtomicInteger(model.variables());
    Clauses all = Clauses.of(last::incrementAndGet, sink);
    model.encodeInFull(all);
    givens.forEachSince(0, all::add);
    return last.get();
  }

  /** Hands over the file line by line. */
  public void write(String title, Consumer<String> lines) {
    lines.accept("c " + title);
    AtomicInteger variable = new AtomicInteger();
    rules
        .legend()
        .forEachOrdered(meaning -> lines.accept("c " + variable.incrementAndGet() + " " + meaning));
    if (variable.get() < variables) {
      lines.accept(
          "c The variables above " + variable + " are auxiliary, and no part of the answer.");
    }
    lines.accept("p cnf " + variables + " " + clauses);
    state(clause -> lines.accept(line(clause)));
  }

  public int variableCount() {
    return variables;
  }

  /** The answer in a model of the file. It has not been checked. */
  public Solution read(IntPredicate model) {
    return givens.model().answers().read(model);
  }

  private static String line(int[] clause) {
    StringBuilder line = new StringBuilder();
    for (int literal : clause) {
      line.append(literal).append(' ');
    }
    return line.append('0').toString();
  }
}
