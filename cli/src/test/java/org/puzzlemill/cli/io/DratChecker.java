package org.puzzlemill.cli.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a DRAT proof forward, by unit propagation alone. It shares nothing with the solvers, and
 * rejects the steps that are beyond that, which our proofs never take.
 */
final class DratChecker {
  private final Map<Integer, List<int[]>> byLiteral = new HashMap<>();
  private final Set<Integer> holding = new HashSet<>();
  private final List<Integer> trail = new ArrayList<>();
  private boolean isRefuted;

  private DratChecker() {}

  static List<int[]> clausesOf(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.startsWith("c") && !line.startsWith("p"))
        .map(
            line ->
                Stream.of(line.split(" ", -1))
                    .mapToInt(Integer::parseInt)
                    .filter(literal -> literal != 0)
                    .distinct()
                    .toArray())
        .toList();
  }

  static boolean accepts(List<String> cnf, List<String> drat) {
    DratChecker checker = new DratChecker();
    clausesOf(cnf).forEach(checker::add);
    for (int[] lemma : clausesOf(drat)) {
      if (!checker.implies(lemma)) {
        return false;
      }
      if (lemma.length == 0) {
        return true;
      }
      checker.add(lemma);
    }
    return false;
  }

  private void add(int[] clause) {
    for (int literal : clause) {
      byLiteral.computeIfAbsent(literal, key -> new ArrayList<>()).add(clause);
    }
    int mark = trail.size();
    isRefuted = isRefuted || !visit(clause) || !propagate(mark);
  }

  private boolean implies(int[] lemma) {
    int mark = trail.size();
    boolean meetsConflict =
        isRefuted
            || IntStream.of(lemma).anyMatch(literal -> !visit(new int[] {-literal}))
            || !propagate(mark);
    while (trail.size() > mark) {
      holding.remove(trail.remove(trail.size() - 1));
    }
    return meetsConflict;
  }

  /** False at a conflict. */
  private boolean propagate(int from) {
    for (int at = from; at < trail.size(); at++) {
      for (int[] clause : byLiteral.getOrDefault(-trail.get(at), List.of())) {
        if (!visit(clause)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Sets a clause's last literal that is not false. Returns false if it has none. */
  private boolean visit(int[] clause) {
    int last = 0;
    for (int literal : clause) {
      if (!holding.contains(-literal)) {
        if (last != 0) {
          return true;
        }
        last = literal;
      }
    }
    if (last != 0 && holding.add(last)) {
      trail.add(last);
    }
    return last != 0;
  }
}
