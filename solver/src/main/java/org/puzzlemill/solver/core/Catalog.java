package org.puzzlemill.solver.core;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.ObjDoubleConsumer;

/**
 * What the library's classes ask of the genres. It is a service, so that these classes depend on no
 * genre's code.
 */
@Internal
public interface Catalog {
  static Catalog get() {
    final class Loaded {
      static final Catalog INSTANCE =
          ServiceLoader.load(Catalog.class, Catalog.class.getClassLoader())
              .findFirst()
              .orElseThrow();
    }
    return Loaded.INSTANCE;
  }

  Puzzle parse(String text);

  Puzzle parse(Kind kind, String text);

  String draw(Puzzle puzzle, List<Solution> solutions);

  /** Runs BP, and hands over each moment's beliefs and residual. */
  BpReport trace(Puzzle puzzle, Settings settings, ObjDoubleConsumer<double[][]> frames);
}
