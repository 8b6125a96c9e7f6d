package org.puzzlemill.solver.engine.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.bp.Decimation;
import org.puzzlemill.solver.engine.bp.OpenGraph;
import org.puzzlemill.solver.engine.bp.Surveys;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * The guided search on clauses, which takes turns with Sat4j. Where the clauses have few short
 * cycles, a turn decimates by surveys and lets local search finish. All others get local search
 * alone, for a small share of what Sat4j has had.
 */
final class SurveySearch {
  /** For each of Sat4j's propagations, about a twentieth of its time. */
  private static final int WORK_OF_A_PROPAGATION = 3;

  private static final double MOST_ON_SHORT_CYCLES = 0.15;
  private static final int DECIMATIONS = 5;

  /**
   * Surveys find the same fixed point from any start, so a new attempt begins with blind guesses.
   */
  private static final int GUESSES = 3;

  private final Attempt<?> attempt;
  private final Domains domains;
  private final SplittableRandom random;
  private final @Nullable LocalSearch walker;

  private int decimationsLeft;

  SurveySearch(Attempt<?> attempt, Domains domains) {
    this.attempt = attempt;
    this.domains = domains;
    random = attempt.random(0);
    walker = domains.start() ? new LocalSearch(domains, random) : null;
    decimationsLeft = walker != null && hasFewShortCycles(walker.graph) ? DECIMATIONS : 0;
  }

  /** Sat4j has made so many propagations since the last turn. */
  void takeTurn(long propagations) {

    if (walker != null) {
      attempt.solutions().forEach(walker::moveTo);
      walker.walk(attempt, WORK_OF_A_PROPAGATION * propagations);
    }
    if (decimationsLeft > 0 && attempt.found() == 0) {
      decimate();
    }
  }

  private void decimate() {
    long mark = domains.mark();
    boolean isFirst = decimationsLeft-- == DECIMATIONS;
    for (int guess = 0; guess < GUESSES && !isFirst; guess++) {
      guess();
    }
    Settings settings = Settings.DEFAULT.with(Settings.BP, "survey");
    Reason failure =
        new Decimation(new Surveys(domains, random), WeightedSettings.of(settings, 2))
            .decimate(attempt.puzzle(), solution -> attempt.add(solution, Stage.GUIDED));

    if (failure == Reason.NOT_CONVERGED && domains.mark() == mark) {
      decimationsLeft = 0;
    } else if (failure == Reason.TIES || failure == Reason.NOT_CONVERGED) {
      new LocalSearch(domains, random).finish(attempt);
    }

    domains.undo(mark);
  }

  private void guess() {
    long mark = domains.mark();
    int variable = random.nextInt(domains.model().variables()) + 1;
    if (!domains.assume(random.nextBoolean() ? variable : -variable)) {
      domains.undo(mark);
    }
  }

  /**
   * Surveys take a clause's variables to be strangers. Encodings of circuits and puzzles are far
   * from that: their clauses share pairs of variables, or have only two and chain up.
   */
  private static boolean hasFewShortCycles(OpenGraph graph) {
    double allowed = MOST_ON_SHORT_CYCLES * graph.size;
    long[] pairs = new long[3 * graph.size];
    int count = 0;
    int suspects = 0;
    for (int clause = 0; clause < graph.size && suspects < allowed; clause++) {
      int first = graph.first[clause];
      boolean isShort = graph.first[clause + 1] - first < 3;
      suspects += isShort ? 1 : 0;
      for (int i = 0; i < 3 && !isShort; i++) {
        long a = Math.abs(graph.literals[first + i]);
        long b = Math.abs(graph.literals[first + (i + 1) % 3]);
        pairs[count++] = Math.min(a, b) << 32 | Math.max(a, b);
      }
    }
    Arrays.sort(pairs, 0, count);
    for (int i = 1; i < count; i++) {
      suspects += pairs[i] == pairs[i - 1] ? 1 : 0;
    }
    return suspects < allowed;
  }
}
