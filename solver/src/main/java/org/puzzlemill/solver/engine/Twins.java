package org.puzzlemill.solver.engine;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A plain and a vector implementation that give identical results, and the moment to change over.
 *
 * <p>Once the plain twin has been in use for a while, a background thread exercises both until the
 * vector twin, now compiled, beats it. Shared by all threads; each makes instances of its own.
 */
public final class Twins<T> {
  private static final String MODE = System.getProperty("puzzlemill.vectors", "auto");
  private static final long PLAIN_NANOS = 250_000_000;
  private static final long GIVE_UP_NANOS = 60_000_000_000L;

  private final Supplier<T> plain;
  private final Supplier<T> vector;
  private final ToDoubleFunction<T> exercise;
  private final AtomicLong plainNanos = new AtomicLong();

  /** Written by the warm-up thread, read by the solving threads. */
  private volatile boolean warm = MODE.equals("always") && Vectors.areUsable();

  /** {@code exercise} runs every operation of a twin, and returns how many lanes it has. */
  public Twins(Supplier<T> plain, Supplier<T> vector, ToDoubleFunction<T> exercise) {
    this.plain = plain;
    this.vector = vector;
    this.exercise = exercise;
  }

  /** A pair that never changes over, for comparing one twin with the other. */
  public static <T> Twins<T> only(Supplier<T> twin) {
    Twins<T> twins = new Twins<>(twin, twin, instance -> 1);
    twins.warm = true;
    return twins;
  }

  /** One thread's instance of whichever twin is faster now. */
  public final class Holder {
    private @Nullable T twin;
    private boolean isVector;

    public void use(Consumer<T> work) {
      if (twin == null || isVector != warm) {
        isVector = warm;
        twin = isVector ? vector.get() : plain.get();
      }
      long start = System.nanoTime();
      work.accept(twin);
      if (!isVector) {
        chargePlain(System.nanoTime() - start);
      }
    }
  }

  private void chargePlain(long nanos) {
    long before = plainNanos.getAndAdd(nanos);
    if (before < PLAIN_NANOS && before + nanos >= PLAIN_NANOS && MODE.equals("auto")) {
      Thread thread = new Thread(this::warmUp, "vector-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void warmUp() {
    if (!Vectors.areUsable()) {
      return;
    }
    T slow = plain.get();
    T fast = vector.get();
    long start = System.nanoTime();
    while (!warm && System.nanoTime() - start < GIVE_UP_NANOS) {
      warm = nanosPerLane(fast) < Math.min(nanosPerLane(slow), nanosPerLane(slow));
    }
  }

  private double nanosPerLane(T twin) {
    long start = System.nanoTime();
    double lanes = exercise.applyAsDouble(twin);
    return (double) (System.nanoTime() - start) / lanes;
  }
}
