package org.puzzlemill.formats.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Verdict;

class ComparisonTest {
  /** A row of a made-up run: the number of its puzzle, and what was found. */
  private record Made(int puzzle, Verdict verdict, boolean byBp) {}

  private static Findings run(List<Made> rows) {
    Block block =
        Packing.addAll(
            rows.stream().map(row -> new Cnf(row.puzzle + 1, 1, 0)).toList(), new Block());
    for (int at = 0; at < rows.size(); at++) {
      Made row = rows.get(at);
      new Row(block, at)
          .put(
              new Result(
                  row.verdict,
                  List.of(),
                  null,
                  BpReport.ofBoolean(
                      row.byBp ? BpReport.Status.SOLVED : BpReport.Status.UNKNOWN,
                      100 * row.puzzle + 1),
                  null,
                  null,
                  null,
                  null,
                  ""));
    }
    return new Findings(
        Options.NONE,
        Tally.of(block, Schema.ALL),
        (filter, from, limit, visitor) -> {
          BitSet chosen = filter.select(block, from, Math.min(limit, 7));
          if (!chosen.isEmpty()) {
            visitor.visit(block, chosen);
          }
        });
  }

  private static Comparison compare(List<List<Made>> runs, int room) throws IOException {
    return Comparison.of(
        runs.stream().map(ComparisonTest::run).toList(),
        new Comparison.Question(new Grouping("kind", ""), 1, OptionalInt.empty()),
        Watcher.NONE,
        room);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 20, 10_000})
  void puzzlesArePairedByContentInAnyOrderAndWithAnyRoom(int room) throws IOException {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      int kinds = 1 + random.nextInt(60);
      List<List<Made>> runs =
          IntStream.range(0, 2 + random.nextInt(3))
              .mapToObj(
                  run ->
                      random
                          .ints(random.nextInt(120), 0, kinds)
                          .mapToObj(
                              puzzle -> new Made(puzzle, Verdict.UNIQUE, puzzle % (run + 2) == 0))
                          .toList())
              .toList();
      long[] shared =
          IntStream.range(0, kinds)
              .mapToLong(
                  puzzle ->
                      runs.stream()
                          .mapToLong(
                              run -> run.stream().filter(row -> row.puzzle == puzzle).count())
                          .min()
                          .orElseThrow())
              .toArray();

      Comparison comparison = compare(runs, room);

      assertThat(comparison.shared()).as("seed %d", seed).isEqualTo(Arrays.stream(shared).sum());
      for (int run = 0; run < runs.size(); run++) {
        int step = run + 2;
        assertThat(comparison.sides().get(run).success().successes())
            .isEqualTo(
                IntStream.range(0, kinds)
                    .filter(puzzle -> puzzle % step == 0)
                    .mapToLong(puzzle -> shared[puzzle])
                    .sum());
      }
      for (Comparison.Difference difference : comparison.bp().first()) {
        assertThat(
                IntStream.range(0, runs.size())
                    .map(
                        run ->
                            runs.get(run)
                                .get((int) difference.outcomes().get(run).index() - 1)
                                .puzzle)
                    .distinct())
            .hasSize(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UNIQUE, MULTIPLE, 1",
    "UNSAT, UNIQUE, 1",
    "SOLVED, UNSAT, 1",
    "UNIQUE, SOLVED, 0",
    "UNKNOWN, UNSAT, 0",
    "UNKNOWN, SOLVED, 0"
  })
  void onlyVerdictsThatCannotBothBeRightConflict(Verdict one, Verdict other, long conflicts)
      throws IOException {
    Comparison comparison =
        compare(List.of(List.of(new Made(0, one, false)), List.of(new Made(0, other, false))), 10);

    assertThat(comparison.verdicts().count()).isOne();
    assertThat(comparison.conflicts().count()).isEqualTo(conflicts);
  }

  @Test
  void aDropIsExactAndIterationsAreRoundedUp() throws IOException {
    Comparison comparison =
        compare(
            Stream.of(29, 28)
                .map(
                    good ->
                        IntStream.range(0, 100)
                            .mapToObj(puzzle -> new Made(puzzle, Verdict.UNIQUE, puzzle < good))
                            .toList())
                .toList(),
            10);

    assertThat(comparison.dropsBy(BigDecimal.ONE)).isTrue();
    assertThat(comparison.dropsBy(new BigDecimal("1.000001"))).isFalse();
    assertThat(comparison.sides().get(0).iterations().keySet())
        .startsWith(1L, 101L, 210L, 310L)
        .endsWith(2800L, 2900L);
  }
}
