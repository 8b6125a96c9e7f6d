package org.puzzlemill.solver.engine;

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
