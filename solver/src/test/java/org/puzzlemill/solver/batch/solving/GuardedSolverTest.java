package org.puzzlemill.solver.batch.solving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The limit only keeps a broken test from hanging. */
@Timeout(120)
class GuardedSolverTest {
  private static final Plan PLAN = new Plan(new Options(Map.of("count", "5", "minimal", "true")));
  private static final Puzzle CULPRIT = Formula.parse("a || b");
  private static final int AT = 2;

  private static Block records() {
    Block block = new Block().reset(11);
    Stream.<Entry.Content>of(
            new Entry.Parsed(Sudoku.parse("11" + ".".repeat(79)), null),
            new Entry.Unreadable("a broken line"),
            new Entry.Parsed(CULPRIT, null),
            new Entry.Parsed(Sudoku.parse(".".repeat(81)), null),
            new Entry.Parsed(Sudoku.parse(".2.434.22.....23"), null))
        .forEach(content -> Row.add(block, new Entry("in", 1 + block.size(), "label", content)));
    new Row(block, 0).say("a remark");
    return block;
  }

  private static List<Map<String, Object>> rows(Block block) {
    List<Map<String, Object>> rows = Row.allOf(block).map(row -> row.values(Schema.ALL)).toList();
    rows.forEach(row -> row.keySet().removeIf(name -> name.endsWith("_millis")));
    return rows;
  }

  private static List<Map<String, Object>> soundRows() {
    Block block = records();
    new BlockSolver(PLAN).solve(block);
    return rows(block);
  }

  /** Fails at the very end, when every column has been written. */
  private static BiConsumer<BlockSolver, Block> onTheCulprit(Runnable failure) {
    return (solver, block) -> {
      solver.solve(block);
      if (Row.allOf(block).anyMatch(row -> CULPRIT.equals(row.puzzle()))) {
        failure.run();
      }
    };
  }

  static Stream<Runnable> failures() {
    return Stream.of(
        () -> {
          throw new OutOfMemoryError();
        },
        () -> {
          throw new StackOverflowError();
        },
        () -> {
          throw new IllegalStateException();
        });
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aPuzzleThatFailsCostsItsOwnRowAlone(Runnable failure) {
    Block block = records();

    List<Fault> faults = new GuardedSolver(PLAN, onTheCulprit(failure)).solve(block);

    assertThat(faults).singleElement().isInstanceOf(Fault.Thrown.class);
    assertThat(faults.get(0).row()).isEqualTo(AT);
    List<Map<String, Object>> rows = rows(block);
    assertThat(rows.get(AT))
        .containsEntry("index", 13L)
        .containsEntry("verdict", "unknown")
        .containsEntry("message", ((Fault.Thrown) faults.get(0)).message())
        .doesNotContainKeys("solution", "solution_count", "bp_status");
    assertThat(rows.subList(0, AT)).isEqualTo(soundRows().subList(0, AT));
    assertThat(rows.subList(AT + 1, 5)).isEqualTo(soundRows().subList(AT + 1, 5));
  }

  @Test
  void aPuzzleIsNotBlamedForMemoryThatAnotherThreadHolds() throws Exception {
    AtomicBoolean isFull = new AtomicBoolean(true);
    Block block = records();
    GuardedSolver solver =
        new GuardedSolver(
            PLAN,
            onTheCulprit(
                () -> {
                  if (isFull.get()) {
                    throw new OutOfMemoryError();
                  }
                }));
    FutureTask<List<Fault>> faults = new FutureTask<>(() -> solver.solve(block));
    Thread innocent = new Thread(faults);

    Heap.enter();
    try {
      innocent.start();
      while (innocent.isAlive() && innocent.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
      isFull.set(false);
    } finally {
      Heap.leave();
    }

    assertThat(faults.get()).isEmpty();
    assertThat(rows(block)).isEqualTo(soundRows());
  }

  @Test
  void timeThatRunsOutWhileAnotherThreadFillsTheHeapIsGivenAgain() throws Exception {
    Thread hog =
        new Thread(
            () -> {
              Heap.takeOver();
              Heap.handBack();
            });
    Block block = records();
    GuardedSolver solver =
        new GuardedSolver(
            PLAN,
            (sound, part) -> {
              if (hog.getState() == Thread.State.NEW) {
                hog.start();
                while (!Heap.isContested()) {
                  Thread.onSpinWait();
                }
                new Row(part, AT).put(Result.unknown(""));
                new Row(part, AT).report(Setback.OUT_OF_TIME, "");
              }
              sound.solve(part);
            });

    assertThat(solver.solve(block)).isEmpty();
    hog.join();
    assertThat(rows(block)).isEqualTo(soundRows());
  }

  @Test
  void anInterruptEndsTheWaitForTheHeap() throws Exception {
    AtomicInteger tries = new AtomicInteger();
    FutureTask<Boolean> staysInterrupted =
        new FutureTask<>(
            () ->
                Heap.shareOrRetry(
                    () -> {
                      if (tries.incrementAndGet() == 1) {
                        throw new OutOfMemoryError();
                      }
                      return Thread.currentThread().isInterrupted();
                    }));
    Thread waiter = new Thread(staysInterrupted);

    Heap.enter();
    try {
      waiter.start();
      waiter.interrupt();

      assertThat(staysInterrupted.get()).isTrue();
    } finally {
      Heap.leave();
    }
  }

  @Test
  void aMessageThatQuotesTheWordsOfAFaultIsNone() {
    Block block = new Block();
    Row.add(
        block,
        new Entry("in", 1, "", new Entry.Unreadable("it says: " + Setback.REJECTED.message())));

    assertThat(new GuardedSolver(new Plan(Options.NONE)).solve(block)).isEmpty();
  }

  @Test
  void aSolutionThatTheCheckerRejectsIsAFault() {
    Attempt<Puzzle> attempt = new Attempt<>(CULPRIT, 2, 1);
    attempt.add(new Solution(new byte[2]), Stage.SAT4J);
    GuardedSolver solver =
        new GuardedSolver(
            PLAN,
            (sound, block) -> {
              new Row(block, AT).put(attempt.result());
              new Row(block, AT).report(attempt.setback(), "");
              sound.solve(block);
            });

    assertThat(solver.solve(records())).containsExactly(new Fault.Rejected(AT));
    assertThat(new GuardedSolver(PLAN).solve(records())).isEmpty();
  }
}
