package org.puzzlemill.solver.engine.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.bp.OpenGraph;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Balint and Schöning's probSAT, on what the domains leave open of a model of clauses. It takes a
 * clause that fails, and flips one of its variables: the fewer clauses that breaks, the likelier.
 */
public final class LocalSearch {
  /** The work for each literal in which it finishes what decimation has left. */
  private static final int WORK_OF_A_FINISH = 1000;

  private static final int MOST_BREAKS = 63;

  private final Domains domains;
  final OpenGraph graph;
  private final SplittableRandom random;
  private final double[] chanceOfBreaks = new double[MOST_BREAKS + 1];
  private final double[] chances;

  /** The clauses, literal by literal, and where those of each code start. */
  private final int[] clauses;

  private final int[] firstOfCode;
  private final boolean[] values;

  // By clause: how many literals hold, and the XOR of their variables, which names the only one.
  private final int[] truths;
  private final int[] holders;

  /** By variable: the clauses that it alone meets. */
  private final int[] breaks;

  // The clauses that fail, and by clause its place among them.
  private final int[] failing;
  private final int[] places;
  private int failingCount;

  /** Starts from random values. The domains are started, and must not change from here on. */
  public LocalSearch(Domains domains, SplittableRandom random) {
    this.domains = domains;
    this.random = random;
    graph = new OpenGraph(domains);
    int variables = domains.model().variables();
    firstOfCode = new int[2 * variables + 3];
    clauses = new int[graph.edges()];
    values = new boolean[variables + 1];
    breaks = new int[variables + 1];
    truths = new int[graph.size];
    holders = new int[graph.size];
    failing = new int[graph.size];
    places = new int[graph.size];
    chances = new double[graph.longest()];
    for (int variable = 1; variable <= variables; variable++) {
      values[variable] = domains.isOpen(variable) ? random.nextBoolean() : domains.holds(variable);
    }
    // The published curves: a power for clauses of three literals, and exponentials for longer
    // ones.
    double length = (double) graph.edges() / Math.max(1, graph.size);
    Arrays.setAll(
        chanceOfBreaks,
        count ->
            length < 3.5
                ? StrictMath.pow(0.9 + count, -2.06)
                : StrictMath.pow(Math.min(5.4, length - 1.2), -count));
    index();
  }

  private void index() {
    Arrays.stream(graph.literals).forEach(literal -> firstOfCode[Domains.code(literal)]++);
    for (int code = 1; code < firstOfCode.length; code++) {
      firstOfCode[code] += firstOfCode[code - 1];
    }
    for (int clause = 0; clause < graph.size; clause++) {
      places[clause] = failingCount;
      failing[failingCount++] = clause;
      for (int edge = graph.first[clause]; edge < graph.first[clause + 1]; edge++) {
        int literal = graph.literals[edge];
        clauses[--firstOfCode[Domains.code(literal)]] = clause;
        if (values[Math.abs(literal)] == literal > 0) {
          gain(clause, Math.abs(literal));
        }
      }
    }
  }

  /** Walks for as long as it takes to finish what decimation has left. */
  public void finish(Attempt<?> attempt) {
    walk(attempt, WORK_OF_A_FINISH * (1L + graph.edges()));
  }

  /** Goes to a solution's answer, so that the walk looks for others close to it. */
  void moveTo(Solution solution) {
    for (int literal : domains.model().answers().literalsOf(solution)) {
      if (values[Math.abs(literal)] != literal > 0) {
        flip(Math.abs(literal));
      }
    }
  }

  /** Walks on for so much work, or until the attempt has as many solutions as it can keep. */
  void walk(Attempt<?> attempt, long work) {
    Meter meter = domains.meter();
    Answers answers = domains.model().answers();
    for (long end = meter.spent() + work;
        meter.spent() < end && attempt.found() < Math.min(2, attempt.wanted()); ) {
      if (failingCount > 0) {
        flip(pick(failing[random.nextInt(failingCount)]));
        continue;
      }
      meter.spend(answers.variables() + graph.edges());
      Solution answer = answers.read(variable -> values[variable]);
      if (attempt.isSolution(answer)) {
        attempt.add(answer, Stage.GUIDED);
      }
      if (!stepAside(answers.variables())) {
        return;
      }
    }
  }

  /** Flips a variable of the answer, if possible one that breaks nothing. */
  private boolean stepAside(int variables) {
    int[] open = IntStream.rangeClosed(1, variables).filter(domains::isOpen).toArray();
    int[] free = Arrays.stream(open).filter(variable -> breaks[variable] == 0).toArray();
    int[] choices = free.length > 0 ? free : open;
    if (choices.length > 0) {
      flip(choices[random.nextInt(choices.length)]);
    }
    return choices.length > 0;
  }

  private int pick(int clause) {
    int first = graph.first[clause];
    int size = graph.first[clause + 1] - first;
    domains.meter().spend(size);
    double sum = 0;
    for (int i = 0; i < size; i++) {
      sum += chanceOfBreaks[Math.min(MOST_BREAKS, breaks[Math.abs(graph.literals[first + i])])];
      chances[i] = sum;
    }
    double drawn = sum * random.nextDouble();
    int chosen = 0;
    while (chosen < size - 1 && chances[chosen] <= drawn) {
      chosen++;
    }
    return Math.abs(graph.literals[first + chosen]);
  }

  private void flip(int variable) {
    values[variable] = !values[variable];
    int code = Domains.code(values[variable] ? variable : -variable);
    domains.meter().spend(firstOfCode[2 * variable + 2] - firstOfCode[2 * variable]);
    for (int at = firstOfCode[code]; at < firstOfCode[code + 1]; at++) {
      gain(clauses[at], variable);
    }
    for (int at = firstOfCode[code ^ 1]; at < firstOfCode[(code ^ 1) + 1]; at++) {
      lose(clauses[at], variable);
    }
  }

  private void gain(int clause, int variable) {
    if (truths[clause] == 0) {
      int last = failing[--failingCount];
      failing[places[clause]] = last;
      places[last] = places[clause];
      breaks[variable]++;
    } else if (truths[clause] == 1) {
      breaks[holders[clause]]--;
    }
    truths[clause]++;
    holders[clause] ^= variable;
  }

  private void lose(int clause, int variable) {
    truths[clause]--;
    holders[clause] ^= variable;
    if (truths[clause] == 0) {
      places[clause] = failingCount;
      failing[failingCount++] = clause;
      breaks[variable]--;
    } else if (truths[clause] == 1) {
      breaks[holders[clause]]++;
    }
  }
}
