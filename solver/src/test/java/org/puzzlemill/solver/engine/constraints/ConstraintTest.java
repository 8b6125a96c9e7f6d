package org.puzzlemill.solver.engine.constraints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Shape;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.paths.Paths;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.engine.search.Search;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;
import org.puzzlemill.solver.sudoku.Symmetry;

/**
 * The constraints that have variables of their own, against enumeration: in propagation, in the
 * search, within Sat4j and as clauses.
 */
class ConstraintTest {
  private static final Lattice BOARD = new Lattice(3, 3);
  private static final Lattice WIDE = new Lattice(4, 3);
  private static final int[] ROOM = {0, 1, 2, 4, 5, 6, 7, 9};
  private static final Edges EDGES = new Edges(BOARD, 1);

  /** A rule as a puzzle, whose checker is the rule's plain statement. */
  private record Stated(
      String name, Answers answers, Consumer<Model> state, Predicate<Solution> rule)
      implements Puzzle {
    Domains domains() {
      Model model = new Model(answers, Deadline.never());
      state.accept(model);
      return model.finish().newDomains(Deadline.never());
    }

    List<Solution> solutions() {
      return IntStream.range(0, (int) Math.pow(answers.values(), answers.size()))
          .mapToObj(
              code ->
                  Solution.of(
                      IntStream.range(0, answers.size())
                          .map(
                              place ->
                                  answers.firstValue()
                                      + code
                                          / (int) Math.pow(answers.values(), place)
                                          % answers.values())
                          .toArray()))
          .filter(rule)
          .toList();
    }

    @Override
    public Kind kind() {
      return Kind.of("stated");
    }

    @Override
    public String line() {
      return name;
    }

    @Override
    public int clueCount() {
      return 0;
    }

    @Override
    public int answerSize() {
      return answers.size();
    }

    @Override
    public boolean isSolvedBy(Solution solution) {
      return rule.test(solution);
    }

    @Override
    public String format(Solution solution) {
      return solution.toString();
    }

    @Override
    public String draw(Solution solution) {
      return name;
    }

    @Override
    public void pack(Packer out) {
      out.putText(name);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static Stated onEdges(String name, Constraint constraint, Predicate<DrawnEdges> rule) {
    return new Stated(
        name,
        new Answers.Truths(BOARD.edges()),
        model -> model.require(constraint),
        solution -> rule.test(new DrawnEdges(BOARD, solution::get)));
  }

  private static Stated onCells(
      String name, Function<BoolGrid, Constraint> constraint, Predicate<MarkedCells> rule) {
    return new Stated(
        name,
        new Answers.Truths(WIDE.points()),
        model ->
            model.require(constraint.apply(BoolGrid.of(WIDE, cell -> new Bool.Literal(cell + 1)))),
        solution -> rule.test(new MarkedCells(WIDE, solution::isTrue)));
  }

  private static boolean fits(Patches patches, Seeds seeds, int cells, IntPredicate isCovered) {
    int[] held = patches.holding(seeds.cells());
    return IntStream.range(0, cells).allMatch(cell -> held[cell] == (isCovered.test(cell) ? 1 : 0))
        && IntStream.range(0, seeds.cells().length)
            .allMatch(
                seed ->
                    seeds.sizes()[seed] < 1
                        || seeds.sizes()[seed] == patches.size(seeds.cells()[seed]));
  }

  private static boolean divides(DrawnEdges borders, Seeds seeds) {
    Patches regions = borders.parted();
    return fits(regions, seeds, BOARD.points(), cell -> true)
        && IntStream.range(0, BOARD.edges())
            .allMatch(
                edge ->
                    (borders.on(edge) == 0)
                        == (regions.first(BOARD.start(edge)) == regions.first(BOARD.end(edge))));
  }

  private static boolean areRectangles(Patches regions) {
    return IntStream.range(0, BOARD.points())
        .allMatch(
            cell -> {
              int[] own =
                  IntStream.range(0, BOARD.points())
                      .filter(other -> regions.first(other) == regions.first(cell))
                      .toArray();
              return IntStream.of(own).map(other -> other % 3).distinct().count()
                      * IntStream.of(own).map(other -> other / 3).distinct().count()
                  == own.length;
            });
  }

  private static boolean isForest(DrawnEdges lines) {
    return lines.count(IntStream.range(0, BOARD.edges()).toArray())
            + lines.joined().count(point -> true)
        == BOARD.points();
  }

  private static boolean arePaths(DrawnEdges lines, int[] pairs, boolean fills) {
    Patches paths = lines.joined();
    return isForest(lines)
        && IntStream.range(0, pairs.length)
            .allMatch(
                cell ->
                    pairs[cell] < 0
                        ? lines.at(cell) == 2 || (lines.at(cell) == 0 && !fills)
                        : lines.at(cell) == 1
                            && IntStream.range(0, pairs.length)
                                .noneMatch(
                                    other ->
                                        pairs[other] >= 0
                                            && pairs[other] != pairs[cell]
                                            && paths.first(other) == paths.first(cell)));
  }

  private static Stream<Stated> globals() {
    Stream<Stated> divisions =
        Stream.of(
                new Seeds(new int[] {0, 8}, new int[] {3, 6}),
                new Seeds(new int[] {0, 2, 7}, new int[] {2, 0, 0}),
                new Seeds(new int[] {0, 5}, new int[] {4, 4}))
            .flatMap(
                seeds ->
                    Stream.of(
                        onEdges(
                            "rectangles",
                            Rectangles.around(seeds, EDGES),
                            borders -> divides(borders, seeds) && areRectangles(borders.parted())),
                        onCells(
                            "islands",
                            land -> Division.intoIslands(land, seeds),
                            land -> fits(land.patches(), seeds, WIDE.points(), land::has))));
    Stream<Stated> paths =
        Stream.of(
                new int[] {0, -1, -1, -1, -1, -1, -1, -1, 0},
                new int[] {0, -1, 1, -1, 1, -1, 0, -1, -1},
                new int[] {0, -1, 0, -1, -1, -1, 0, 0, -1})
            .flatMap(
                pairs ->
                    Stream.of(false, true)
                        .map(
                            fills ->
                                onEdges(
                                    "paths",
                                    new Paths(EDGES, pairs, fills),
                                    lines -> arePaths(lines, pairs, fills))));
    Stream<Stated> others =
        Stream.of(
            onEdges("any loop", Loop.anywhere(EDGES), DrawnEdges::areOneLoop),
            onEdges(
                "a loop through the middle",
                Loop.through(EDGES, point -> point == 4),
                lines -> lines.areOneLoop() && lines.at(4) == 2),
            onEdges("a forest of edges", Forest.edges(EDGES), ConstraintTest::isForest),
            onEdges(
                "joined points",
                Connected.points(
                    9,
                    EDGES.at(IntStream.range(0, 12).toArray()),
                    edge -> new int[] {BOARD.start(edge), BOARD.end(edge)}),
                lines -> lines.joined().size(0) == 9),
            onCells("connected", Connected::cells, MarkedCells::hangTogether),
            onCells(
                "connected in a room",
                cells -> Connected.within(ROOM, cells),
                cells -> cells.within(ROOM).hangTogether()),
            onCells(
                "a region in a room",
                cells -> Region.within(ROOM, cells, 4),
                cells -> cells.within(ROOM).hangTogether() && cells.count(ROOM) == 4),
            onCells(
                "connected to the rim",
                Connected::toRim,
                cells ->
                    IntStream.of(5, 6)
                        .allMatch(
                            cell ->
                                !cells.has(cell)
                                    || cells.patches().size(cell) > cells.count(5, 6))),
            onCells("sight", cells -> Sight.from(5, cells, 4), cells -> cells.seenFrom(5) == 4),
            onCells(
                "a sea beside an island",
                ConstraintTest::countedSea,
                sea ->
                    sea.hangTogether()
                        && fits(
                            sea.not().patches(),
                            new Seeds(new int[] {0}, new int[] {10}),
                            12,
                            sea.not()::has)),
            onCells(
                "scattered",
                Scattered::new,
                shaded ->
                    shaded.not().hangTogether()
                        && IntStream.range(0, WIDE.points()).allMatch(shaded::isAlone)));
    return Stream.of(divisions, paths, others, shapes()).flatMap(cases -> cases);
  }

  private static Constraint countedSea(BoolGrid sea) {
    return model -> {
      Seeds seeds = new Seeds(new int[] {0}, new int[] {10});
      Division land = Division.intoIslands(sea.not(), seeds);
      model.require(land);
      model.require(Connected.cells(sea));
      model.require(new Perimeter(sea, 2, seeds, land.regions()));
    };
  }

  private static boolean eachRegion(DrawnEdges borders, Predicate<int[]> holds) {
    return borders.areWholeBorders() && borders.parted().all().stream().allMatch(holds);
  }

  private static Stream<Stated> shapes() {
    Lattice flat = new Lattice(4, 2);
    BitSet dark = BitSet.valueOf(new long[] {0b1100_1010});
    List<HalfTurns.Centre> centres =
        List.of(
            new HalfTurns.Centre(1, 1, true),
            new HalfTurns.Centre(3, 6, true),
            new HalfTurns.Centre(8, 8, false));
    return Stream.of(
        onEdges(
            "polyominoes",
            Polyominoes.ofDifferentSizes(EDGES, new int[9]),
            ConstraintTest::differInSize),
        onEdges(
            "polyominoes with a told size",
            Polyominoes.ofDifferentSizes(EDGES, new int[] {0, 5, 0, 0, 0, 0, 0, 0, 0}),
            borders -> differInSize(borders) && borders.parted().size(1) == 5),
        onEdges(
            "half turns",
            HalfTurns.about(centres, EDGES),
            borders ->
                eachRegion(
                    borders,
                    region -> {
                      Set<Integer> cells = IntStream.of(region).boxed().collect(Collectors.toSet());
                      List<HalfTurns.Centre> own =
                          centres.stream()
                              .filter(
                                  centre ->
                                      cells.contains(centre.first())
                                          || cells.contains(centre.last()))
                              .toList();
                      return own.size() == 1
                          && cells.contains(own.get(0).first())
                          && cells.contains(own.get(0).last())
                          && cells.stream()
                              .allMatch(cell -> cells.contains(own.get(0).opposite(cell, BOARD)));
                    })),
        onEdges(
            "a trail back to its start",
            Trails.from(List.of(new Trails.Start(0, Direction.RIGHT, 5)), EDGES),
            lines ->
                lines.areOneLoop()
                    && lines.at(0) == 2
                    && IntStream.range(1, 9)
                            .filter(
                                point ->
                                    lines.at(point) == 2
                                        && (lines.reach(point, Direction.UP) > 0)
                                            != (lines.reach(point, Direction.DOWN) > 0))
                            .count()
                        == 5),
        new Stated(
            "congruent halves",
            new Answers.Truths(flat.edges()),
            model -> model.require(Congruent.halves(new Edges(flat, 1), dark, new int[8])),
            solution ->
                eachRegion(
                    new DrawnEdges(flat, solution::get),
                    block -> {
                      int[] one = IntStream.of(block).filter(dark::get).toArray();
                      int[] other = IntStream.of(block).filter(cell -> !dark.get(cell)).toArray();
                      return Shape.of(flat, one).isCongruentTo(Shape.of(flat, other))
                          && new MarkedCells(flat, dark::get).within(one).hangTogether();
                    })));
  }

  private static boolean differInSize(DrawnEdges borders) {
    Patches regions = borders.parted();
    return IntStream.range(0, BOARD.edges())
        .allMatch(
            edge ->
                borders.on(edge) == 0
                    || regions.size(BOARD.start(edge)) != regions.size(BOARD.end(edge)));
  }

  private static Stated onNumbers(
      String name,
      Answers.Digits answers,
      Function<IntGrid, Constraint> constraint,
      Predicate<Solution> rule) {
    return new Stated(
        name,
        answers,
        model ->
            model.require(
                constraint.apply(new IntGrid(new Lattice(answers.size(), 1), model::answerAt))),
        rule);
  }

  /** The wide ones have more than two words of candidates, and values that no byte holds. */
  private static Stream<Stated> integers() {
    Answers.Digits narrow = new Answers.Digits(4, 0, 4);
    Answers.Digits wide = new Answers.Digits(2, 1, 140);
    return Stream.of(
        onNumbers(
            "a weighted sum",
            narrow,
            x -> x.sum(0, 1).times(3).minus(x.at(2).times(2)).is(x.at(3)),
            s -> 3 * (s.get(0) + s.get(1)) - 2 * s.get(2) == s.get(3)),
        onNumbers(
            "comparisons",
            narrow,
            x -> x.at(0).isLessThan(x.at(1)).is(x.sum(1, 2, 3).atLeast(7)),
            s -> (s.get(0) < s.get(1)) == (s.get(1) + s.get(2) + s.get(3) >= 7)),
        onNumbers(
            "a count of values",
            narrow,
            x -> x.is(2).cells().count().is(x.at(0)),
            s -> IntStream.range(0, 4).filter(i -> s.get(i) == 2).count() == s.get(0)),
        onNumbers(
            "units that overlap",
            new Answers.Digits(5, 1, 3),
            x ->
                new Units(
                    x, List.of(new int[] {0, 1, 2}, new int[] {1, 2, 3}, new int[] {2, 3, 4})),
            s ->
                IntStream.range(0, 3)
                    .allMatch(i -> IntStream.range(i, i + 3).map(s::get).distinct().count() == 3)),
        onNumbers("a wide sum", wide, x -> x.sum(0, 1).is(200), s -> s.get(0) + s.get(1) == 200),
        onNumbers(
            "wide and different",
            wide,
            x ->
                model -> {
                  model.require(new AllDifferent(x.variables(0, 1)));
                  model.require(x.at(0).between(126, 131).and(x.at(1).atLeast(128)));
                },
            s -> s.get(0) != s.get(1) && s.get(0) >= 126 && s.get(0) <= 131 && s.get(1) >= 128));
  }

  private static Stream<Stated> expressions() {
    return IntStream.range(0, 60)
        .mapToObj(
            seed -> {
              Supplier<RandomExpression> expression =
                  () -> RandomExpression.of(new SplittableRandom(seed), 3, 9);
              IntPredicate rule = expression.get().rule();
              return new Stated(
                  "the expression " + seed,
                  new Answers.Truths(9),
                  model -> model.require(expression.get().bool()),
                  solution -> rule.test(IntStream.of(solution.truths()).map(i -> 1 << i).sum()));
            });
  }

  static Stream<Stated> all() {
    return Stream.of(globals(), integers(), expressions()).flatMap(cases -> cases);
  }

  @ParameterizedTest
  @MethodSource("all")
  void propagationLosesNoSolution(Stated rule) {
    SplittableRandom random = new SplittableRandom(1);
    Domains domains = rule.domains();
    boolean isPossible = domains.start();
    long mark = domains.mark();
    for (Solution solution : rule.solutions()) {
      int[] literals = rule.answers.literalsOf(solution);
      for (int step : Symmetry.shuffled(literals.length, random)) {
        isPossible = isPossible && domains.assume(literals[step]);
      }
      assertThat(isPossible).as("%s", solution).isTrue();
      assertThat(domains.answer()).contains(solution);
      domains.undo(mark);
    }
  }

  /** The searches and Sat4j both object if the model lets any other answer pass. */
  @ParameterizedTest
  @MethodSource("all")
  void theSearchesAndSat4jCountExactlyTheSolutions(Stated rule) {
    for (Strategy strategy :
        List.of(
            rule.answers instanceof Answers.Digits ? Strategy.FOR_DIGITS : Strategy.FOR_MARKS,
            wanted -> List.of(Search.LEARNING),
            wanted -> List.of())) {
      Attempt<Stated> attempt = solve(rule, strategy, "boolean");

      assertThat(attempt.isSettled()).isTrue();
      assertThat(attempt.found()).isEqualTo(rule.solutions().size());
    }
  }

  private static Attempt<Stated> solve(Stated rule, Strategy strategy, String bp) {
    Attempt<Stated> attempt = new Attempt<>(rule, 100_000, Long.MAX_VALUE / 2);
    new StageRunner(
            Settings.DEFAULT.with(Settings.BP, bp),
            new StageClock(),
            attempt,
            new Rules() {
              @Override
              public Domains domains(Deadline deadline) {
                return rule.domains();
              }

              @Override
              public Strategy strategy() {
                return strategy;
              }

              @Override
              public Stream<String> legend() {
                return Stream.of();
              }

              @Override
              public String nameOf(int place) {
                return "";
              }
            })
        .run();
    return attempt;
  }

  @ParameterizedTest
  @MethodSource("all")
  @Tag("long")
  void theClausesInFullHaveTheSolutionsAsTheirModels(Stated rule) {
    Model model = rule.domains().model();
    Sat4j sat = new Sat4j(Deadline.never());
    sat.newVariables(model.variables());
    model.encodeInFull(Clauses.of(sat::newVariable, sat::add));
    Set<Solution> models = new HashSet<>();
    while (sat.solve()) {
      Solution answer = rule.answers.read(sat::isTrue);
      models.add(answer);
      sat.add(Clauses.negated(rule.answers.literalsOf(answer)));
    }

    assertThat(models).isEqualTo(Set.copyOf(rule.solutions()));
  }

  /**
   * The checker rejects only the last answer that a stage meets: the only one for BP, and the
   * eighth for the others.
   */
  @ParameterizedTest
  @CsvSource({"boolean, false, true", "none, true, false", "none, false, false"})
  void aModelThatIsWeakerThanItsCheckerIsAnInternalError(
      String bp, boolean searches, boolean isForced) {
    Set<Solution> met = new HashSet<>();
    Stated rule =
        new Stated(
            "weak",
            new Answers.Truths(3),
            model -> IntStream.rangeClosed(1, isForced ? 3 : 0).forEach(model::add),
            solution ->
                met.contains(solution) || (!isForced && met.size() < 7 && met.add(solution)));

    assertThat(
            solve(rule, searches ? wanted -> List.of(Search.FIRST_OPEN) : wanted -> List.of(), bp)
                .result())
        .extracting(Result::verdict, Result::message)
        .containsExactly(Verdict.UNKNOWN, Setback.REJECTED.message());
  }

  @Test
  void aSolutionWithLargeValuesIsPackedWhole() {
    Packer out = new Packer(8);
    Solution.of(0, 127, 128, 16_383).pack(out);

    assertThat(Solution.unpack(new Unpacker(out.toBytes(), 0))).hasToString("[0, 127, 128, 16383]");
  }
}
