package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The kernel's steps, which take the same time whatever the lanes hold. Run it with -prof gc. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class LanesBenchmark {
  private final Lanes lanes = Lanes.vector();

  public LanesBenchmark() {
    lanes.fill(0, Lanes.FIXED, -1);
  }

  @Benchmark
  public void sweep() {
    lanes.sweep();
  }

  @Benchmark
  public void transpose() {
    lanes.transpose();
  }

  @Benchmark
  public void propagateUnits() {
    lanes.propagateUnits();
  }
}
