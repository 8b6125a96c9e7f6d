package org.puzzlemill.solver.engine.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;

/**
 * One puzzle on its way through the stages. Stages only report evidence: solutions that they found,
 * and proof that there are no others. The verdict follows from that evidence in {@link #result}, so
 * a stage that gives up cannot cause a wrong one.
 */
public final class Attempt<P extends Puzzle> {

  private final P puzzle;
  private final int wanted;
  private long nanosLeft;
  private final List<Solution> accepted = new ArrayList<>();
  private @Nullable Solution first;
  private @Nullable Solution second;
  private int found;
  private boolean complete;
  private boolean isTooLarge;
  private boolean isRejected;
  private @Nullable Stage lastStage;
  private @Nullable BpReport bp;
  private long decisions = -1;
  private long satNanos = -1;

  private @Nullable Setback setback;
  private String message = "";

  /** An attempt that is settled by {@code wanted} solutions, or by proof that there are fewer. */
  public Attempt(P puzzle, int wanted, long nanosAllowed) {
    this.puzzle = puzzle;
    this.wanted = wanted;
    this.nanosLeft = nanosAllowed;
  }

  public P puzzle() {
    return puzzle;
  }

  /** Numbers that depend on the puzzle and the seed alone. */
  public SplittableRandom random(int seed) {
    return new SplittableRandom((long) puzzle.hashCode() << 32 | seed);
  }

  public int wanted() {
    return wanted;
  }

  public int found() {
    return found;
  }

  public boolean isSettled() {
    return complete || found >= wanted;
  }

  /** Whether a further stage has something to do, and time to do it in. */
  public boolean isOpen() {
    return !isSettled() && !isTooLarge && !isRejected && nanosLeft() > 0;
  }

  boolean isComplete() {
    return complete;
  }

  /** None on a thread that is interrupted. */
  public long nanosLeft() {
    return Thread.currentThread().isInterrupted() ? 0 : nanosLeft;
  }

  /** For a stage that has kept this puzzle's time by itself. */
  public void setNanosLeft(long nanos) {
    nanosLeft = nanos;
  }

  public List<Solution> solutions() {
    return first == null ? List.of() : second == null ? List.of(first) : List.of(first, second);
  }

  /** Starts this puzzle's clock; {@link #stopClock} keeps what is left for the next stage. */
  public Deadline startClock() {
    return Deadline.after(nanosLeft);
  }

  public void stopClock(Deadline deadline) {
    nanosLeft = deadline.nanosLeft();
  }

  /** Runs work against this puzzle's clock. Running out of time ends the work quietly. */
  public void withinTime(Consumer<Deadline> work) {
    Deadline deadline = startClock();
    try {
      deadline.check();
      work.accept(deadline);
    } catch (Deadline.Expired e) {
      // The evidence so far stands.
    } catch (Disagreement e) {
      reject();
    } catch (TooLarge e) {
      isTooLarge = true;
      say(String.valueOf(e.getMessage()));
    }
    stopClock(deadline);
  }

  /** An attempt at one solution of a related puzzle. */
  public Attempt<P> trial(P related) {
    return new Attempt<>(related, 1, nanosLeft);
  }

  /** Lets a trial work on this puzzle's time. */
  public void lendTime(Attempt<P> trial, Runnable work) {
    trial.nanosLeft = nanosLeft;
    work.run();
    nanosLeft = trial.nanosLeft;
  }

  /**
   * Reports a solution, which may have been reported before. Only two are kept, so a third may be
   * one that an earlier search has counted: a search for more than two must call {@link #counted}.
   */
  public void add(Solution solution, Stage stage) {
    if (second != null || solution.equals(first)) {
      return;
    }
    if (first == null) {
      first = solution;
    } else {
      second = solution;
    }
    counted(second == null ? 1 : 2);
    lastStage = stage;
  }

  /** Reports that a search met this many different solutions, of which it added the first two. */
  public void counted(int solutions) {
    found = Math.max(found, solutions);
  }

  /** Reports that the checker has rejected a solution. The puzzle then gets no verdict. */
  public void reject() {
    isRejected = true;
  }

  /** Reports proof that there is no solution beyond those reported. */
  public void noMore(Stage stage) {
    complete = true;
    if (found < 2) {
      lastStage = stage;
    }
  }

  public void report(BpReport report) {
    bp = report;
  }

  /** Reports Boolean BP's outcome, which is a proof unless it stalled. */
  public void reportBoolean(BpReport.Status status, int rounds, @Nullable Solution solution) {
    bp = BpReport.ofBoolean(status, rounds);
    if (solution != null) {
      add(solution, Stage.BP);
    }
    if (bp.succeeded()) {
      noMore(Stage.BP);
    }
  }

  public void addDecisions(long count) {
    decisions = Math.max(decisions, 0) + count;
  }

  public void addSatNanos(long nanos) {
    satNanos = Math.max(satNanos, 0) + nanos;
  }

  /** Known once the {@link #result} is drawn. */
  public @Nullable Setback setback() {
    return setback;
  }

  /** Takes over what went wrong with a trial. */
  public void share(@Nullable Setback other) {
    setback = other;
  }

  public void say(String text) {
    message = message.isEmpty() ? text : message + "; " + text;
  }

  /**
   * Asks the checker. The first two answers that it accepts are remembered, so that they are
   * checked only once.
   */
  public boolean isSolution(Solution answer) {
    if (accepted.contains(answer)) {
      return true;
    }
    boolean isAccepted = puzzle.isSolvedBy(answer);
    if (isAccepted && accepted.size() < 2) {
      accepted.add(answer);
    }
    return isAccepted;
  }

  /** Draws the verdict. No solution leaves here without the checker's consent. */
  public Result result() {
    if (isRejected
        || (first != null && !isSolution(first))
        || (second != null && !isSolution(second))) {
      setback = Setback.REJECTED;
      return Result.unknown(setback.message());
    }
    if (!isSettled() && nanosLeft() <= 0) {
      setback = Setback.OUT_OF_TIME;
      say(setback.message() + (found < 2 ? "" : " at " + found + " solutions"));
    }

    return new Result(
        Evidence.verdict(found, complete),
        solutions(),
        lastStage,
        bp,
        decisions < 0 ? null : decisions,
        satNanos < 0 ? null : satNanos,
        null,
        null,
        message);
  }
}
