package org.puzzlemill.solver.engine.constraints;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.solver.engine.constraints.FactorTest.holds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.constraints.FactorTest.Case;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.ModelEncoding;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.engine.sat.Theory;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/**
 * The factors on graphs against enumeration: their propagators, their reasons and their clauses.
 */
class GraphFactorTest {
  private static final Lattice BOARD = new Lattice(4, 3);
  private static final Graph CELLS = new Graph(FactorTest.variables(12), BOARD::neighbours);

  private static int patches(int cells) {
    MarkedCells marked = new MarkedCells(BOARD, cell -> holds(cell + 1, cells));
    return marked.patches().count(marked::has);
  }

  static Stream<Case> factors() {
    Stream<Case> regions =
        IntStream.of(1, 3, 5, 8, 12)
            .mapToObj(
                size ->
                    FactorTest.ofTruths(
                        "a region of " + size,
                        12,
                        model -> model.require(new Region(CELLS, size, Priority.EAGER)),
                        cells -> patches(cells) == 1 && Integer.bitCount(cells) == size));
    Case connected =
        FactorTest.ofTruths(
            "connected",
            12,
            model -> model.require(new Connected(CELLS, Priority.WIDE)),
            cells -> patches(cells) <= 1);
    return Stream.concat(Stream.of(connected), regions);
  }

  /** A forest has as many more nodes than edges as it has trees. */
  private static Case forest() {
    return FactorTest.ofTruths(
        "a forest",
        12,
        model -> model.require(new Forest(CELLS)),
        cells ->
            Integer.bitCount(cells) - patches(cells)
                == IntStream.range(0, BOARD.edges())
                    .filter(
                        edge ->
                            holds(BOARD.start(edge) + 1, cells)
                                && holds(BOARD.end(edge) + 1, cells))
                    .count());
  }

  static Stream<Case> propagators() {
    return Stream.concat(factors(), Stream.of(forest()));
  }

  @ParameterizedTest
  @MethodSource("propagators")
  void thePropagatorLosesNoSolutionAndLetsNoOtherAnswerPass(Case factor) {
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
    Model model = new Model(new Answers.Truths(12), Deadline.never());
    model.require(
        size == 0
            ? (Constraint) new Connected(CELLS, Priority.WIDE)
            : new Region(CELLS, size, Priority.EAGER));
    Domains domains = new Domains(model.finish(), Deadline.never());
    String cells = known.replace("/", "");
    IntStream.range(0, 12)
        .filter(cell -> cells.charAt(cell) != '.')
        .forEach(cell -> domains.require(cells.charAt(cell) == '1' ? cell + 1 : -cell - 1));

    assertThat(domains.start()).isTrue();
    assertThat(
            IntStream.rangeClosed(1, 12)
                .mapToObj(cell -> domains.isOpen(cell) ? "." : domains.holds(cell) ? "1" : "0")
                .collect(joining()))
        .isEqualTo(concluded.replace("/", ""));
  }

  /** A region's messages know its size alone. */
  @Test
  void aRegionsMessagesAreThoseOfItsCount() {
    Function<Factor, double[]> beliefs =
        factor -> {
          Model model =
              FactorTest.ofTruths("", 12, each -> each.require(factor), any -> true).model();
          Odds odds =
              new Odds(
                  new Domains(model, Deadline.never()),
                  new WeightedSettings(false, 1, 0, 1, 0, true, false));
          odds.scramble(new SplittableRandom(1));
          odds.sweep();
          return IntStream.rangeClosed(1, 12).mapToDouble(odds::weight).toArray();
        };

    assertThat(beliefs.apply(new Region(CELLS, 5, Priority.EAGER)))
        .isEqualTo(beliefs.apply(new Count(5, 5, FactorTest.variables(12))));
  }

  /** Plays a SAT solver: it takes random literals, and asks for the reason of all that follows. */
  @ParameterizedTest
  @MethodSource("propagators")
  void aReasonHeldBeforeItsConclusionAndLeavesNoOtherWay(Case factor) {
    int[] solutions = FactorTest.solutions(factor);
    Domains open = new Domains(factor.model(), Deadline.never());
    Theory theory =
        new ModelEncoding(open, Clauses.of(new AtomicInteger()::incrementAndGet, clause -> {}))
            .theory()
            .orElseThrow();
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
  @MethodSource("propagators")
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
  @MethodSource("propagators")
  void theClausesInFullHaveTheSolutionsAsTheirModels(Case factor) {
    assertThat(FactorTest.models(factor, factor.model()::encodeInFull))
        .isEqualTo(FactorTest.solutions(factor));
  }
}
