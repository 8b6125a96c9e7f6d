package org.puzzlemill.solver.batch.corpus;

import static java.util.Objects.requireNonNullElse;

/** Which Puzzlemill this is. */
public final class Version {
  /** From the jar's manifest, which classes outside a jar lack. */
  public static final String TEXT =
      requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

  private Version() {}
}
