package org.puzzlemill.solver.engine.constraints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Clause;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.engine.tables.Relation;
import org.puzzlemill.solver.engine.tables.Table;

/** Each factor that is exact against enumeration: its propagator, its messages and its clauses. */
class FactorTest {
  /** A model whose variables are all in the answer, and its rule on their bits. */
  record Case(String name, Model model, IntPredicate rule) {
    int size() {
      return model.variables();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static boolean holds(int literal, int bits) {
    return (((bits >> (Math.abs(literal) - 1)) & 1) == 1) == (literal > 0);
  }

  /** One factor on literals of mixed signs, with the counts of true ones that it allows. */
  private static Case counting(
      String name, int size, Function<int[], Factor> maker, IntPredicate allows) {
    int[] literals = IntStream.rangeClosed(1, size).map(v -> v % 3 == 0 ? -v : v).toArray();
    Model model = new Model(new Answers.Truths(size), Deadline.never());
    model.require(maker.apply(literals));
    return new Case(
        name + " of " + size,
        model.finish(),
        bits ->
            allows.test(
                (int) Arrays.stream(literals).filter(literal -> holds(literal, bits)).count()));
  }

  static Stream<Case> countingFactors() {
    List<Case> cases = new ArrayList<>();
    for (int size : new int[] {0, 1, 2, 3, 4, 5, 7, 10}) {
      cases.add(counting("a clause", size, Clause::new, count -> count > 0));
      for (int[] bounds :
          new int[][] {
            {0, 0}, {0, 1}, {1, 1}, {2, 2}, {1, 3}, {3, 6}, {4, 4}, {2, 20}, {0, 3}, {8, 9}
          }) {
        cases.add(
            counting(
                bounds[0] + " to " + bounds[1],
                size,
                literals -> new Count(bounds[0], bounds[1], literals),
                count -> bounds[0] <= count && count <= bounds[1]));
      }
    }
    return cases.stream();
  }

  private static Case allDifferent(int places, int values) {
    Model model = new Model(new Answers.Digits(places, 1, values), Deadline.never());
    model.require(new AllDifferent(digitsOf(model)));
    return ofDigits(
        places + " different of " + values,
        model,
        digits -> IntStream.of(digits).distinct().count() == places);
  }

  private static IntVar[] digitsOf(Model model) {
    return IntStream.range(0, model.answers().size())
        .mapToObj(model::answerAt)
        .toArray(IntVar[]::new);
  }

  /** A table on all places of an answer of digits, with the tuples that it allows. */
  private static Case table(
      String name,
      int places,
      int values,
      Function<Model, Constraint> maker,
      Predicate<int[]> allows) {
    Model model = new Model(new Answers.Digits(places, 1, values), Deadline.never());
    model.require(maker.apply(model));
    return ofDigits(name, model, allows);
  }

  private static Case ofDigits(String name, Model model, Predicate<int[]> allows) {
    int places = model.answers().size();
    int values = model.answers().values();
    return new Case(
        name,
        model.finish(),
        bits -> {
          int[] sets =
              IntStream.range(0, places)
                  .map(at -> (bits >> (at * values)) & ((1 << values) - 1))
                  .toArray();
          return Arrays.stream(sets).allMatch(set -> Integer.bitCount(set) == 1)
              && allows.test(
                  Arrays.stream(sets).map(set -> Integer.numberOfTrailingZeros(set) + 1).toArray());
        });
  }

  static Stream<Case> tables() {
    Stream<Case> sums =
        IntStream.of(5, 6, 8, 9, 12, 13)
            .mapToObj(
                sum ->
                    table(
                        "different with the sum " + sum,
                        3,
                        5,
                        model -> new AllDifferent(digitsOf(model)).withSum(sum, model),
                        digits ->
                            IntStream.of(digits).sum() == sum
                                && IntStream.of(digits).distinct().count() == 3));
    Stream<Case> random =
        IntStream.range(0, 4)
            .mapToObj(
                seed -> {
                  Set<Long> tuples =
                      new SplittableRandom(seed)
                          .longs(5 + 10L * seed, 0, 81)
                          .boxed()
                          .collect(Collectors.toSet());
                  Diagram.Reader reader =
                      (state, place, value) ->
                          place < 3 || tuples.contains(3 * state + value - 1)
                              ? 3 * state + value - 1
                              : Diagram.DEAD;
                  return table(
                      "random tuples " + seed,
                      4,
                      3,
                      model -> Table.of(digitsOf(model), reader),
                      digits ->
                          tuples.contains(
                              IntStream.of(digits)
                                  .asLongStream()
                                  .reduce(0, (code, digit) -> 3 * code + digit - 1)));
                });
    return Stream.concat(sums, random);
  }

  /**
   * A table knows that each place has one digit, so it is heard without the factors that say so.
   */
  @ParameterizedTest
  @MethodSource("tables")
  void aTablesMessagesWeighItsTuples(Case factor) {
    factor.model().factors().removeIf(other -> !(other instanceof Table));
    theMessagesWeighTheWaysToMeetTheRule(factor);
  }

  static Case ofTruths(String name, int size, Consumer<Model> state, IntPredicate rule) {
    Model model = new Model(new Answers.Truths(size), Deadline.never());
    state.accept(model);
    return new Case(name, model.finish(), rule);
  }

  static int[] variables(int count) {
    return IntStream.rangeClosed(1, count).toArray();
  }

  private static List<Integer> runsOf(String line) {
    return Stream.of(line.split("0")).map(String::length).filter(run -> run > 0).toList();
  }

  static Stream<Case> automataAndRelations() {
    Stream<Case> automata =
        Stream.of(new int[][] {{}, {1}, {9}, {10}, {2, 1}, {1, 3, 1}, {4, 4}, {1, 1, 1, 1}, {5, 4}})
            .map(
                runs ->
                    ofTruths(
                        "the runs " + Arrays.toString(runs),
                        9,
                        model -> model.require(new Regular(variables(9), runs)),
                        bits ->
                            runsOf(Integer.toBinaryString(Integer.reverse(bits)))
                                .equals(IntStream.of(runs).boxed().toList())));
    Stream<Case> relations =
        IntStream.range(0, 4)
            .mapToObj(
                seed -> {
                  Set<Integer> tuples =
                      new SplittableRandom(seed)
                          .ints(6 + 20L * seed, 0, 128)
                          .boxed()
                          .collect(Collectors.toSet());
                  return ofTruths(
                      "a random relation " + seed,
                      6,
                      model ->
                          model.require(new Relation(7, tuples::contains).on(-1, 2, 3, 4, 5, 6, 0)),
                      bits -> tuples.contains(bits ^ 1));
                });
    return Stream.of(automata, relations, smallExpressions()).flatMap(cases -> cases);
  }

  /** A nested expression on up to eight variables is one factor. */
  private static Stream<Case> smallExpressions() {
    return IntStream.range(0, 400)
        .mapToObj(
            seed -> {
              RandomExpression expression = RandomExpression.of(new SplittableRandom(seed), 2, 7);
              return ofTruths(
                  "the expression " + seed,
                  7,
                  model -> model.require(expression.bool()),
                  expression.rule());
            })
        .filter(factor -> factor.size() == 7 && factor.model().factors().size() == 1)
        .limit(25);
  }

  /** Its states take three longs here. One line with few literals open can still be enumerated. */
  @Test
  void aLongAutomatonKeepsExactlyTheValuesOfSomeSolution() {
    for (int seed = 0; seed < 50; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      char[] line =
          random
              .ints(120 + 2L * seed, 0, 3)
              .mapToObj(n -> n == 0 ? "0" : "1")
              .collect(Collectors.joining())
              .toCharArray();
      List<Integer> runs = runsOf(new String(line));
      int first = random.nextInt(line.length - 10);
      Model model = new Model(new Answers.Truths(line.length), Deadline.never());
      model.require(
          new Regular(variables(line.length), runs.stream().mapToInt(run -> run).toArray()));
      Domains domains = new Domains(model.finish(), Deadline.never());
      IntStream.range(0, line.length)
          .filter(i -> i < first || i >= first + 10)
          .forEach(i -> domains.require(line[i] == '1' ? i + 1 : -i - 1));
      long[] expected = new long[10];
      for (int bits = 0; bits < 1 << 10; bits++) {
        for (int i = 0; i < 10; i++) {
          line[first + i] = (char) ('0' + ((bits >> i) & 1));
        }
        for (int i = 0; i < 10 && runsOf(new String(line)).equals(runs); i++) {
          expected[i] |= 1L << ((bits >> i) & 1);
        }
      }

      assertThat(domains.start()).isTrue();
      assertThat(
              IntStream.rangeClosed(first + 1, first + 10)
                  .mapToLong(v -> (domains.holds(v) ? 0 : 1) + (domains.fails(v) ? 0 : 2))
                  .toArray())
          .isEqualTo(expected);
    }
  }

  static Stream<Case> exactFactors() {
    return Stream.of(
            countingFactors(),
            automataAndRelations(),
            tables(),
            Stream.of(allDifferent(4, 4), allDifferent(3, 5), allDifferent(3, 2)))
        .flatMap(cases -> cases);
  }

  static int[] solutions(Case factor) {
    return IntStream.range(0, 1 << factor.size()).filter(factor.rule()).toArray();
  }

  /** Assumes random literals and takes them back, and shows each state with its solutions. */
  static void wander(Case factor, BiConsumer<Domains, int[]> check) {
    Domains domains = new Domains(factor.model(), Deadline.never());
    int[] all = solutions(factor);
    assertThat(domains.start()).isEqualTo(all.length > 0);
    SplittableRandom random = new SplittableRandom(1);
    long mark = domains.mark();
    for (int round = 0; round < 200 && all.length > 0; round++) {
      int[] left = all;
      for (int step = 0; step < 2 * factor.size(); step++) {
        check.accept(domains, left);
        int literal = random.nextInt(1, factor.size() + 1) * (random.nextInt(3) == 0 ? 1 : -1);
        if (domains.isOpen(literal)) {
          left = Arrays.stream(left).filter(bits -> holds(literal, bits)).toArray();
          if (!domains.assume(literal)) {
            assertThat(left).isEmpty();
            break;
          }
        }
      }
      domains.undo(mark);
    }
  }

  static IntStream literals(Case factor) {
    return IntStream.rangeClosed(-factor.size(), factor.size()).filter(literal -> literal != 0);
  }

  @ParameterizedTest
  @MethodSource("exactFactors")
  void thePropagatorKeepsExactlyTheValuesOfSomeSolution(Case factor) {
    wander(
        factor,
        (domains, left) ->
            assertThat(literals(factor).filter(literal -> !domains.fails(literal)).toArray())
                .isEqualTo(
                    literals(factor)
                        .filter(
                            literal -> Arrays.stream(left).anyMatch(bits -> holds(literal, bits)))
                        .toArray()));
  }

  /** One factor is a tree, so one sweep gives each literal's share of the solutions' weight. */
  @Tag("long")
  @ParameterizedTest
  @MethodSource({"countingFactors", "automataAndRelations"})
  void theMessagesWeighTheWaysToMeetTheRule(Case factor) {
    for (boolean max : List.of(false, true)) {
      wander(
          factor,
          (domains, left) -> {
            Odds odds = new Odds(domains, new WeightedSettings(max, 1, 0, 1, 0, true, false));
            odds.scramble(new SplittableRandom(left.length));
            double[] priors =
                IntStream.rangeClosed(1, factor.size()).mapToDouble(odds::weight).toArray();
            odds.sweep();
            for (int variable :
                IntStream.rangeClosed(1, factor.size()).filter(domains::isOpen).toArray()) {
              assertThat(odds.weight(variable))
                  .isCloseTo(
                      weight(left, variable, priors, max) / weight(left, -variable, priors, max),
                      withinPercentage(1e-9));
            }
          });
    }
  }

  private static double weight(int[] solutions, int literal, double[] priors, boolean max) {
    double total = 0;
    for (int bits : solutions) {
      double product = holds(literal, bits) ? 1 : 0;
      for (int i = 0; i < priors.length; i++) {
        product *= holds(i + 1, bits) ? priors[i] : 1;
      }
      total = max ? Math.max(total, product) : total + product;
    }
    return total;
  }

  /** The models of some clauses, projected onto the first variables. */
  static int[] models(Case factor, Consumer<Clauses> state) {
    Sat4j sat = new Sat4j(Deadline.never());
    sat.newVariables(factor.size());
    state.accept(sat);
    IntStream.Builder models = IntStream.builder();
    while (sat.solve()) {
      Solution model = Solution.ofTruths(factor.size(), i -> sat.isTrue(i + 1));
      models.add(Arrays.stream(model.truths()).map(i -> 1 << i).sum());
      sat.add(
          IntStream.range(0, factor.size()).map(i -> model.isTrue(i) ? -i - 1 : i + 1).toArray());
    }
    return models.build().sorted().toArray();
  }

  @ParameterizedTest
  @MethodSource("exactFactors")
  void theClausesInFullHaveTheSolutionsAsTheirModels(Case factor) {
    int[] models =
        models(factor, sat -> factor.model().encodeInFull(Clauses.of(sat::newVariable, sat::add)));

    assertThat(models).isEqualTo(solutions(factor));
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32, 33, 70})
  void aLongCountIsStated(int size) {
    for (int truths = 2; truths <= 6; truths++) {
      Sat4j sat = new Sat4j(Deadline.never());
      int[] variables = sat.newVariables(size);
      new Count(3, 5, variables).encode(sat);
      for (int variable : variables) {
        sat.add(variable % 5 == 1 && variable / 5 < truths ? variable : -variable);
      }
      assertThat(sat.solve()).isEqualTo(3 <= truths && truths <= 5);
    }
  }
}
