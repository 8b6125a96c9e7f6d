package org.puzzlemill.solver.audits.grade;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;

/**
 * The chance that k answers, drawn from a record's list without putting any back, include a right
 * one.
 */
public final class PassAtK {
  private static final List<Integer> USUAL = List.of(1, 2, 5, 10, 20, 50, 100);

  private PassAtK() {}

  private record Attempts(int all, int right, long records) {}

  /** The mean over the records with lists, by k, up to the length of the shortest list. */
  public static Map<String, Double> of(Tally tally) {
    List<Attempts> counts =
        tally.counts(Facet.ATTEMPTS).entrySet().stream()
            .map(bucket -> attempts(bucket.getKey().split("/", -1), bucket.getValue()))
            .toList();
    int most = counts.stream().mapToInt(Attempts::all).min().orElse(0);
    Map<String, Double> shares = new LinkedHashMap<>();
    for (int k : Stream.concat(USUAL.stream(), Stream.of(most)).toList()) {
      if (k > 0 && k <= most) {
        double passed = counts.stream().mapToDouble(each -> each.records * passes(each, k)).sum();
        shares.put(Integer.toString(k), passed / tally.sum(Facet.ATTEMPTS));
      }
    }
    return shares;
  }

  private static Attempts attempts(String[] numbers, long records) {
    return new Attempts(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), records);
  }

  private static double passes(Attempts record, int k) {
    double allFail = 1;
    for (int drawn = 0; drawn < k; drawn++) {
      allFail *= Math.max(0, record.all - record.right - drawn) / (double) (record.all - drawn);
    }
    return 1 - allFail;
  }
}
