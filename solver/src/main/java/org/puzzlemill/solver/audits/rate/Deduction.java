package org.puzzlemill.solver.audits.rate;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Disagreement;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * Solves a puzzle of any genre without guessing, to see how hard that is. A known solution only
 * saves work: its values never fail, so they are not probed.
 */
public final class Deduction {
  /** The work for each variable of the model: to rate a puzzle, and to see what stays open. */
  private static final long WORK_OF_RATING = 100_000;

  private static final long WORK_OF_A_TRIAL = 200;

  private final Domains domains;
  private final Answers answers;

  /**
   * The effort of propagation. Each round adds the more, the smaller a share of the open variables
   * it settles.
   */
  private double slowness;

  private int openVariables;

  /** Of a puzzle that has a solution. All methods throw {@link Deadline.Expired}. */
  public Deduction(Rules rules, Deadline deadline) {
    domains = rules.domains(deadline);
    answers = domains.model().answers();
    openVariables = countOpen();
    require(domains.start(this::endRound).arePossible());
  }

  private int countOpen() {
    int open = 0;
    for (int variable = 1; variable <= answers.variables(); variable++) {
      open += domains.isOpen(variable) ? 1 : 0;
    }
    return open;
  }

  private void endRound() {
    int before = openVariables;
    openVariables = countOpen();
    slowness += log2(1 + openVariables / (1.0 + before - openVariables));
  }

  private static double log2(double value) {
    return StrictMath.log(value) / StrictMath.log(2);
  }

  /**
   * The difficulty of a unique puzzle. The canonical form is what is rated, so that no order of
   * steps can tell two equal puzzles apart.
   */
  public static double difficultyOf(Puzzle puzzle, Deadline deadline) {
    Puzzle form = Canonical.of(puzzle);
    Rules rules = Genres.rulesOf(form);
    Deduction deduction = new Deduction(rules, deadline);
    return deduction.isSolved()
        ? Depth.PROPAGATION.difficulty(
            scaled(18, 1 + deduction.slowness / 2 + deduction.domains.globalConclusions()))
        : deduction.rate(StageRunner.settle(form, rules, 1, deadline).solutions().get(0));
  }

  /** Doubling the effort adds so many hundredths. */
  private static long scaled(int hundredths, double effort) {
    return Math.round(hundredths * log2(Math.max(1, effort)));
  }

  private static void require(boolean isPossible) {
    if (!isPossible) {
      throw new Disagreement();
    }
  }

  private boolean isSolved() {
    return domains.answer().isPresent();
  }

  private int[] openPlaces() {
    return IntStream.range(0, answers.size())
        .filter(
            place ->
                IntStream.range(0, answers.values())
                    .anyMatch(value -> domains.isOpen(answers.literal(place, value))))
        .toArray();
  }

  /** Every open value, as a literal. */
  private int[] openLiterals() {
    return IntStream.range(0, answers.size() * answers.values())
        .map(at -> answers.literal(at / answers.values(), at % answers.values()))
        .filter(domains::isOpen)
        .toArray();
  }

  private int[] wrongLiterals(Solution solution) {
    BitSet right = new BitSet();
    IntStream.of(answers.literalsOf(solution)).map(Domains::code).forEach(right::set);
    return IntStream.of(openLiterals())
        .filter(literal -> !right.get(Domains.code(literal)))
        .toArray();
  }

  /** The places that stay open after a little probing. If there are none, the puzzle is unique. */
  public int[] leftOpen(Solution solution, Depth depth) {
    if (depth != Depth.PROPAGATION && !isSolved()) {
      Prober prober = new Prober(domains, WORK_OF_A_TRIAL * domains.model().variables());
      require(prober.ruleOut(wrongLiterals(solution), false));
    }
    return openPlaces();
  }

  /** The values that are still open, in all places together. */
  public int openValues() {
    return openLiterals().length;
  }

  private double rate(Solution solution) {
    long work = WORK_OF_RATING * domains.model().variables();
    int[] wrong = wrongLiterals(solution);
    double effort = probe(new Prober(domains, work), wrong);
    // Looking for the shortest refutations may have used up the work on a large board.
    Prober prober = new Prober(domains, work);
    require(prober.ruleOut(wrong, false) && prober.ruleOut(wrong, true));
    if (isSolved()) {
      return Depth.PROBING.difficulty(scaled(6, effort));
    }
    int stuck = openPlaces().length;
    int steps = 0;
    for (int at = 0, quiet = 0; quiet < wrong.length && !isSolved(); at = (at + 1) % wrong.length) {
      quiet++;
      if (domains.isOpen(wrong[at]) && prober.failsNested(wrong[at], openLiterals())) {
        require(domains.assume(-wrong[at]) && prober.ruleOut(wrong, true));
        steps++;
        quiet = 0;
      }
    }
    return isSolved()
        ? Depth.NESTED_PROBING.difficulty(scaled(7, (double) steps * stuck))
        : Depth.SEARCH.difficulty(100L * openPlaces().length / answers.size());
  }

  /**
   * Takes the shortest refutation, and with it all that are no longer than one that was needed
   * before. Returns their lengths, added up.
   */
  private double probe(Prober prober, int[] wrong) {
    double effort = 0;
    for (int allowed = 0; ; ) {
      List<Prober.Refutation> found = prober.refutations(wrong, false);
      found = found.isEmpty() ? prober.refutations(wrong, true) : found;
      if (found.isEmpty()) {
        return effort;
      }
      allowed = Math.max(allowed, found.get(0).length());
      for (Prober.Refutation each : found) {
        if (each.length() <= allowed && domains.isOpen(each.literal())) {
          effort += each.length();
          require(domains.assume(-each.literal()));
        }
      }
    }
  }
}
