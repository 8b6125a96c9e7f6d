package org.puzzlemill.solver.audits.rate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Assumes values and looks for contradictions, on domains that are started. All of it keeps to a
 * budget of work, so that the outcome is the same on every machine.
 */
final class Prober {
  /** A literal that cannot hold, and the conclusions that it takes to see that. */
  record Refutation(int literal, int length) {}

  private final Domains domains;
  private final long budget;

  /**
   * By the code of a literal: the version in which it followed from a probe that met no
   * contradiction, so it will meet none itself.
   */
  private final int[] harmless;

  private int version;

  /** The length of the last probe. */
  private int length;

  Prober(Domains domains, long work) {
    this.domains = domains;
    budget = domains.meter().spent() + work;
    harmless = new int[2 * domains.model().variables() + 2];
  }

  private boolean isWorthProbing(int literal) {
    return domains.isOpen(literal)
        && harmless[Domains.code(literal)] != version
        && domains.meter().spent() < budget;
  }

  /** A wide probe also runs the propagators that look at the whole board. */
  private boolean fails(int literal, boolean isWide) {
    long mark = domains.mark();
    boolean holds = isWide ? domains.assume(literal) : domains.probe(literal);
    length = 0;
    domains.forEachSince(
        mark,
        followed -> {
          harmless[Domains.code(followed)] = holds ? version : 0;
          length++;
        });
    domains.undo(mark);
    return !holds;
  }

  /** Those of some literals that fail now, the shortest first. */
  List<Refutation> refutations(int[] literals, boolean isWide) {
    List<Refutation> found = new ArrayList<>();
    version++;
    for (int literal : literals) {
      if (isWorthProbing(literal) && fails(literal, isWide)) {
        found.add(new Refutation(literal, length));
      }
    }
    found.sort(Comparator.comparingInt(Refutation::length));
    return found;
  }

  /** Rules out each literal that fails, until none does. Returns false on a contradiction. */
  boolean ruleOut(int[] literals, boolean isWide) {
    version++;
    for (int at = 0, quiet = 0; quiet < literals.length; at = (at + 1) % literals.length) {
      quiet++;
      if (isWorthProbing(literals[at]) && fails(literals[at], isWide)) {
        version++;
        quiet = 0;
        if (!domains.assume(-literals[at])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether probing some literals meets a contradiction once another is assumed. */
  boolean failsNested(int literal, int[] inner) {
    if (!domains.isOpen(literal) || domains.meter().spent() >= budget) {
      return false;
    }
    long mark = domains.mark();
    boolean holds = domains.assume(literal) && ruleOut(inner, false);
    domains.undo(mark);
    return !holds;
  }
}
