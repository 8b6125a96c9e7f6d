package org.puzzlemill.solver.engine.stages;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/** A puzzle's rules as a DIMACS file, which is satisfiable exactly when the puzzle is. */
public final class Dimacs {
  private final Rules rules;
  private final Domains givens;
  private final int variables;
  private final Deadline deadline;
  private final List<int[]> blocks = new ArrayList<>();
  private long clauses;

  /** Without a limit of time. It refuses rules that are too large for the heap. */
  public static Dimacs of(Rules rules) {
    try {
      return new Dimacs(rules, Deadline.never());
    } catch (TooLarge e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Goes through the clauses once to count them, as they may be too many to keep. Every pass
   * through them ends at the deadline.
   */
  public Dimacs(Rules rules, Deadline deadline) {
    this.rules = rules;
    this.deadline = deadline;
    givens = rules.domains(deadline);
    variables = state(clause -> clauses++);
  }

  /** Returns the number of variables. */
  private int state(Consumer<int[]> sink) {
    Model model = givens.model();
    Meter meter = new Meter(deadline);
    AtomicInteger last = new AtomicInteger(model.variables());
    Clauses all =
        Clauses.of(
            last::incrementAndGet,
            clause -> {
              meter.spend(clause.length);
              sink.accept(clause);
            });
    model.encodeInFull(all);
    givens.forEachSince(0, all::add);
    return last.get();
  }

  /** The literals that all hold in this solution and in no other answer. */
  public int[] literalsOf(Solution solution) {
    return givens.model().answers().literalsOf(solution);
  }

  /** Adds a last clause, which rules out this answer and no other. */
  public void block(Solution solution) {
    blocks.add(Clauses.negated(literalsOf(solution)));
  }

  public void forEachClause(Consumer<int[]> sink) {
    state(sink);
    blocks.forEach(sink);
  }

  /** Takes the lines of a file to a writer, whose failures become unchecked. */
  public static Consumer<String> linesTo(Writer file) {
    return line -> {
      try {
        file.append(line).append('\n');
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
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
    if (!blocks.isEmpty()) {
      lines.accept(
          blocks.size() == 1
              ? "c The last clause blocks a solution."
              : "c The last " + blocks.size() + " clauses each block a solution.");
    }
    lines.accept("p cnf " + variables + " " + (clauses + blocks.size()));
    forEachClause(clause -> lines.accept(line(clause)));
  }

  public int variableCount() {
    return variables;
  }

  /** The answer in a model of the file. It has not been checked. */
  public Solution read(IntPredicate model) {
    return givens.model().answers().read(model);
  }

  /** A clause as DIMACS and DRAT write it. */
  public static String line(int[] clause) {
    StringBuilder line = new StringBuilder();
    for (int literal : clause) {
      line.append(literal).append(' ');
    }
    return line.append('0').toString();
  }
}
