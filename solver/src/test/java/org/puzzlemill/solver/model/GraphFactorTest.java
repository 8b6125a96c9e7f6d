package org.puzzlemill.solver.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.solver.model.FactorTest.holds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.FactorTest.Case;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Sat4j;
import org.puzzlemill.solver.sat.Theory;

/** The factors on graphs against enumeration: their filters, their reasons and their clauses. */
class GraphFactorTest {
  private static final Lattice BOARD = new Lattice(4, 3);
  private static final Graph CELLS = new Graph(FactorTest.variables(12), BOARD::neighbours);

  private static int patches(int cells) {
    return new Patches(BOARD)
        .count(
            cell -> holds(cell + 1, cells), (a, b) -> holds(a + 1, cells) && holds(b + 1, cells));
  }

  static Stream<Case> factors() {
    Stream<Case> regions =
        IntStream.of(1, 3, 5, 8, 12)
            .mapToObj(
                size ->
                    FactorTest.ofTruths(
                        "a region of " + size,
                        12,
                        model -> model.require(new Region(CELLS, size, Pace.EAGER)),
                        cells -> patches(cells) == 1 && Integer.bitCount(cells) == size));
    Case connected =
        FactorTest.ofTruths(
            "connected",
            12,
            model -> model.require(new Connected(CELLS, Pace.WIDE)),
            cells -> patches(cells) <= 1);
    return Stream.concat(Stream.of(connected), regions);
  }

  /** A forest has as many more nodes than edges as it has trees. */
  private static Case forest() {
    return FactorTest.ofTruths(
        "a forest",
        12,
        model -> model.imply(new Forest(CELLS)),
        cells ->
            Integer.bitCount(cells) - patches(cells)
                == IntStream.range(0, BOARD.edges())
                    .filter(
                        edge ->
                            holds(BOARD.start(edge) + 1, cells)
                                && holds(BOARD.end(edge) + 1, cells))
                    .count());
  }

  static Stream<Case> filters() {
    return Stream.concat(factors(), Stream.of(forest()));
  }

  @ParameterizedTest
  @MethodSource("filters")
  void theFilterLosesNoSolutionAndLetsNoOtherAnswerPass(Case factor) {
    FactorTest.wander(
        factor,
        (domains, left) -> {
          assertThat(FactorTest.literals(factor).filter(domains::holds))
              .allMatch(literal -> Arrays.stream(left).allMatch(bits -> holds(literal, bits)));
          if (domains.answer().isPresent()) {
            assertThat(left).hasSize(1);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({
    // What is known of each cell of three rows, and what follows for a size; 0 is any.
    "1.../000./1..., 0, 1111/0001/1111",
    "1.0./..0./.0.., 0, 1.00/..00/.000",
    "1.../..../...., 3, 1..0/..00/.000",
    "1.0./0.0./..0., 4, 1100/0100/0100"
  })
  void reachAndArticulationPointsAreSeen(String known, int size, String concluded) {
    Model model = new Model(new Answers.Truths(12, false), Deadline.never());
    model.require(
        size == 0 ? new Connected(CELLS, Pace.WIDE) : new Region(CELLS, size, Pace.EAGER));
    Domains domains = new Domains(model.finish(), Deadline.never());
    String cells = known.replace("/", "");
    IntStream.range(0, 12)
        .forEach(cell -> domains.restrict(cell, " 01.".indexOf(cells.charAt(cell))));

    assertThat(domains.start()).isTrue();
    assertThat(
            LongStream.of(domains.values())
                .mapToObj(values -> "" + " 01.".charAt((int) values))
                .collect(joining()))
        .isEqualTo(concluded.replace("/", ""));
  }

  /** Plays a SAT solver: it takes random literals, and asks for the reason of all that follows. */
  @ParameterizedTest
  @MethodSource("filters")
  void aReasonHeldBeforeItsConclusionAndLeavesNoOtherWay(Case factor) {
    int[] solutions = FactorTest.solutions(factor);
    Domains open = new Domains(factor.model(), Deadline.never());
    Theory theory =
        new Shadow(
            factor.model().explained(Deadline.never()).orElseThrow(),
            open,
            IntStream.rangeClosed(0, 12).toArray(),
            Clauses.of(() -> 0, clause -> {}));
    long start = theory.mark();
    SplittableRandom random = new SplittableRandom(1);
    int checked = 0;
    for (int round = 0; round < 500; round++) {
      List<Integer> trail = new ArrayList<>();
      Map<Integer, Supplier<int[]>> reasons = new HashMap<>();
      Optional<int[]> conflict = Optional.empty();
      for (int step = 0; step < 30 && conflict.isEmpty(); step++) {
        for (int literal : random.ints(2, -12, 13).toArray()) {
          if (literal != 0 && !trail.contains(literal) && !trail.contains(-literal)) {
            trail.add(literal);
            theory.hear(literal);
          }
        }
        conflict =
            theory.conclude(
                (literal, reason) -> {
                  reasons.put(trail.size(), reason);
                  trail.add(literal);
                });
      }
      conflict.ifPresent(reason -> reasons.put(trail.size(), () -> reason));
      for (Map.Entry<Integer, Supplier<int[]>> each : reasons.entrySet()) {
        int[] reason = each.getValue().get();
        int at = each.getKey();
        assertThat(trail.subList(0, at)).containsAll(IntStream.of(reason).boxed().toList());
        assertThat(
                IntStream.of(solutions)
                    .filter(bits -> IntStream.of(reason).allMatch(literal -> holds(literal, bits)))
                    .toArray())
            .matches(
                left ->
                    IntStream.of(left)
                        .allMatch(bits -> at < trail.size() && holds(trail.get(at), bits)));
        checked++;
      }
      theory.undo(start);
    }
    assertThat(checked).isGreaterThan(100);
  }

  @ParameterizedTest
  @MethodSource("filters")
  void withinSat4jItLeavesExactlyItsSolutions(Case factor) {
    // Without clauses, every answer is a solution of the puzzle, and so only the factor speaks.
    Attempt<Cnf> attempt = new Attempt<>(new Cnf(12, new int[0]), 5_000, 1);
    Domains domains = new Domains(factor.model(), Deadline.never());

    Sat4j.search(
        attempt,
        Deadline.never(),
        clauses -> new ModelEncoding(domains, clauses),
        Sat4j.Rival.NONE);

    assertThat(attempt.found()).isEqualTo(FactorTest.solutions(factor).length);
  }

  @ParameterizedTest
  @MethodSource("factors")
  void theClausesInFullHaveTheSolutionsAsTheirModels(Case factor) {
    assertThat(
            FactorTest.models(
                factor, sat -> factor.model().factors().forEach(each -> each.encodeTheRest(sat))))
        .isEqualTo(FactorTest.solutions(factor));
  }
}
