package org.puzzlemill.solver.engine.vectors;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A plain and a vector implementation that give identical results, and the moment to change over.
 *
 * <p>Until the JIT has compiled it, which takes a second or two, vector code is many times slower
 * than plain code. So work starts on the plain twin, and changes over once that has had about as
 * much time as the change will cost. Warming the vector twin on a thread of its own was slower: the
 * JIT serves the busiest code first, and that was still the plain twin.
 *
 * <p>Shared by all threads; each makes instances of its own. The system property {@code
 * puzzlemill.vectors} may be set to {@code always} or {@code never}.
 */
public final class Twins<T> {
  private static final String MODE = System.getProperty("puzzlemill.vectors", "auto");
  private static final long PLAIN_NANOS = 1_500_000_000;

  /** Written by whoever knows the size of the job, read by the solving threads. */
  private static volatile boolean isLongJob = MODE.equals("always");

  private final Supplier<T> plain;
  private final Supplier<T> vector;
  private final AtomicLong plainNanos = new AtomicLong();

  public Twins(Supplier<T> plain, Supplier<T> vector) {
    this.plain = plain;
    this.vector = vector;
  }

  /** A pair of one twin with itself, for comparing it with the other. */
  public static <T> Twins<T> only(Supplier<T> twin) {
    return new Twins<>(twin, twin);
  }

  /** Says that there is enough work to be worth the vector twins from the start. */
  public static void expectLongJob() {
    isLongJob = true;
  }

  /** One thread's instance of whichever twin is the better now. */
  public final class Holder {
    private @Nullable T twin;
    private boolean isVector;

    public void use(Consumer<T> work) {
      boolean wantsVector =
          (isLongJob || plainNanos.get() > PLAIN_NANOS)
              && !MODE.equals("never")
              && Vectors.areUsable();
      if (twin == null || isVector != wantsVector) {
        isVector = wantsVector;
        twin = isVector ? vector.get() : plain.get();
      }
      long start = System.nanoTime();
      work.accept(twin);
      plainNanos.addAndGet(isVector ? 0 : System.nanoTime() - start);
    }
  }
}
