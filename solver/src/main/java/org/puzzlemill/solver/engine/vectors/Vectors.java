package org.puzzlemill.solver.engine.vectors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.incubator.vector.LongVector;

/** The one place that decides whether the Vector API can be used, and says why if it cannot. */
public final class Vectors {
  private static final String MODULE = "jdk.incubator.vector";
  private static final boolean USABLE = load() && isFast();

  private Vectors() {}

  public static boolean areUsable() {
    return USABLE;
  }

  /**
   * The width of the kernel's vectors, which the system property {@code puzzlemill.lanes} may set.
   * Only where vectors are usable.
   */
  public static int laneBits() {
    int chosen = laneBits(Width.BITS, firstLevelCacheKb());
    // A vector that is wider than the JIT can compile would run at a twentieth of the speed.
    return Math.min(Width.BITS, Integer.getInteger("puzzlemill.lanes", chosen));
  }

  /**
   * A sweep goes over 30 KB with 256 lanes, and over twice that with 512. The wider ones pay only
   * if most of that stays in the first-level cache: on a Zen 5 with 48 KB, but not on a Zen 4.
   */
  static int laneBits(int widest, int cacheKb) {
    return Math.min(widest, cacheKb >= 48 ? 512 : 256);
  }

  /** Zero where the system does not tell. */
  private static int firstLevelCacheKb() {
    try {
      String size = Files.readString(Path.of("/sys/devices/system/cpu/cpu0/cache/index0/size"));
      return Integer.parseInt(size.strip().replace("K", ""));
    } catch (IOException | NumberFormatException e) {
      return 0;
    }
  }

  /**
   * Adding the module on the command line prints a warning and slows every start, so the
   * distribution's manifest instead opens the JDK's own way of loading a module late.
   */
  private static boolean load() {
    if (ModuleLayer.boot().findModule(MODULE).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
      return true;
    } catch (ReflectiveOperationException e) {
      return fallBack("the JVM was started without --add-modules " + MODULE);
    }
  }

  private static boolean isFast() {
    String mode = System.getProperty("java.vm.info", "");
    boolean optimises = mode.startsWith("mixed mode") && !mode.contains("emulated-client");
    return (optimises && Width.BITS >= 128) || fallBack("this JVM or CPU does not compile vectors");
  }

  private static boolean fallBack(String reason) {
    System.getLogger(Vectors.class.getName())
        .log(System.Logger.Level.INFO, "Not using the Vector API: " + reason);
    return false;
  }

  /** Apart, so that nothing refers to the module before it is loaded. */
  private static final class Width {
    static final int BITS = LongVector.SPECIES_PREFERRED.vectorBitSize();
  }
}
