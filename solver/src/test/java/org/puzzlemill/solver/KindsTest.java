package org.puzzlemill.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.Samples;
import org.puzzlemill.solver.puzzles.variants.VariantBoards;

/** Every kind against brute force, by every way through the stages. */
class KindsTest {
  static final int COUNT_LIMIT = 30;
  private static final List<Settings> WAYS =
      List.of(
          Settings.DEFAULT,
          Settings.DEFAULT.with(Settings.BP, "none"),
          Settings.DEFAULT.with(Settings.SAT, "sat4j"),
          Settings.DEFAULT.with(Settings.BP, "none").with(Settings.SAT, "sat4j"),
          Settings.DEFAULT
              .with(Settings.BP, "sum-product")
              .with(Settings.MAX_ITERATIONS, "10")
              .with(Settings.EARLY_STOP, "true"),
          Settings.DEFAULT
              .with(Settings.BP, "max-product")
              .with(Settings.SAT, "sat4j")
              .with(Settings.START, "boolean")
              .with(Settings.SCHEDULE, "sequential")
              .with(Settings.MAX_ITERATIONS, "5")
              .with(Settings.EARLY_STOP, "true"),
          weighted("fractional"),
          weighted("survey").with(Settings.START, "boolean"),
          decimating("fractional"),
          decimating("fractional").with(Settings.START, "boolean").with(Settings.FRACTION, "0"),
          decimating("sum-product").with(Settings.EARLY_STOP, "true"),
          decimating("max-product"),
          decimating("survey"));

  private static Settings weighted(String method) {
    return Settings.DEFAULT.with(Settings.BP, method).with(Settings.MAX_ITERATIONS, "10");
  }

  private static Settings decimating(String method) {
    return weighted(method).with(Settings.DECIMATE, "true");
  }

  private static <P extends Puzzle> void compare(
      int samples, Function<SplittableRandom, P> maker, ToIntFunction<P> bruteForce) {
    Map<Verdict, Integer> seen = new EnumMap<>(Verdict.class);
    for (int seed = 0; seed < samples; seed++) {
      P puzzle = maker.apply(new SplittableRandom(seed));
      int count = Math.min(COUNT_LIMIT, bruteForce.applyAsInt(puzzle));
      seen.merge(Samples.verdictOf(count), 1, Integer::sum);
      for (Settings way : WAYS) {
        assertThat(new Solver(way).solve(puzzle).verdict())
            .as("seed %d, %s, %s", seed, puzzle, way)
            .isEqualTo(Samples.verdictOf(count));
      }
      for (Settings way : WAYS.subList(1, 3)) {
        assertThat(
                new Solver(way.with(Settings.COUNT, "" + COUNT_LIMIT))
                    .solve(puzzle)
                    .solutionCount())
            .as("seed %d, %s", seed, puzzle)
            .isEqualTo(count);
      }
      assertThat(modelsInFull(puzzle)).as("seed %d, %s", seed, puzzle).isEqualTo(count);
      Packer packed = new Packer(16);
      puzzle.pack(packed);
      assertThat(Solver.unpack(puzzle.kind(), new Unpacker(packed.toBytes(), 0))).isEqualTo(puzzle);
    }
    assertThat(seen)
        .hasSize(3)
        .allSatisfy((verdict, count) -> assertThat(count).isGreaterThan(samples / 20));
  }

  /** The models of the self-contained clauses, projected onto the answer. */
  static int modelsInFull(Puzzle puzzle) {
    Sat4j sat = new Sat4j(Deadline.never());
    Dimacs dimacs = Dimacs.of(Genres.rulesOf(puzzle));
    sat.newVariables(dimacs.variableCount());
    dimacs.write(
        "",
        line -> {
          if (!line.startsWith("c") && !line.startsWith("p")) {
            sat.add(
                Stream.of(line.split(" "))
                    .mapToInt(Integer::parseInt)
                    .filter(literal -> literal != 0)
                    .toArray());
          }
        });
    Answers answers = Genres.rulesOf(puzzle).domains(Deadline.never()).model().answers();
    int count = 0;
    for (; count < COUNT_LIMIT && sat.solve(); count++) {
      Solution answer = dimacs.read(sat::isTrue);
      assertThat(puzzle.isSolvedBy(answer)).as("%s by %s", puzzle, answer).isTrue();
      sat.add(
          IntStream.range(0, answer.size())
              .map(i -> -answers.literal(i, answer.get(i) - answers.firstValue()))
              .toArray());
    }
    return count;
  }

  @Test
  void slitherlinkAgreesWithBruteForce() {
    compare(
        200,
        random -> RandomBoards.slitherlink(random, 10),
        puzzle -> RandomBoards.regions(puzzle).size());
  }

  @Tag("long")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void numberlinkAgreesWithBruteForce(boolean fills) {
    compare(
        250,
        random -> RandomBoards.numberlink(random, 18, fills),
        puzzle -> RandomBoards.countPaths(puzzle, COUNT_LIMIT));
  }

  @Test
  void diagonalAgreesWithBruteForce() {
    compare(100, DigitBoards::diagonal, DigitBoards::countSquares);
  }

  @Test
  void jigsawAgreesWithBruteForce() {
    compare(100, DigitBoards::jigsaw, DigitBoards::countSquares);
  }

  @Test
  void killerAgreesWithBruteForce() {
    compare(150, DigitBoards::killer, DigitBoards::countSquares);
  }

  @Test
  void variantAgreesWithBruteForce() {
    compare(150, VariantBoards::any, board -> VariantBoards.count(board, COUNT_LIMIT));
  }

  @Tag("long")
  @Test
  void kenKenAgreesWithBruteForce() {
    compare(150, DigitBoards::kenKen, DigitBoards::countSquares);
  }

  @Test
  void kakuroAgreesWithBruteForce() {
    compare(100, DigitBoards::kakuro, DigitBoards::countFillings);
  }

  static Stream<Kind> pencilKinds() {
    return Stream.of(
            "nonogram akari hitori nurikabe heyawake starbattle shikaku hashi masyu yajilin"
                .split(" "))
        .map(Kind::of);
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("pencilKinds")
  void aPencilGenreAgreesWithBruteForce(Kind kind) {
    compare(60, random -> PencilBoards.withAnyVerdict(kind, random), PencilBoards::count);
  }

  static Stream<Kind> smallKinds() {
    return AnyBoards.kinds().filter(SmallPuzzles::has);
  }

  @ParameterizedTest
  @MethodSource("smallKinds")
  @Tag("long")
  void aGenreAgreesWithItsRulesAsStatedAfresh(Kind kind) {
    Map<Board, Integer> counts = new HashMap<>();
    compare(
        45,
        random -> {
          SmallPuzzles.Counted puzzle = SmallPuzzles.withAnyVerdict(kind, random);
          counts.put(puzzle.board(), puzzle.count());
          return puzzle.board();
        },
        counts::get);
  }

  @Tag("long")
  @Test
  void overlappingSudokusAgreeWithBruteForce() {
    for (OverlappingBoards boards : List.of(OverlappingBoards.SAMURAI, OverlappingBoards.TWODOKU)) {
      compare(20, boards::any, boards::count);
    }
  }

  @Test
  void sumsThatCannotAddUpAreRefutedWithoutASearch() {
    String rows =
        IntStream.range(0, 81).mapToObj(cell -> "" + cell / 9).collect(Collectors.joining());
    String clues =
        IntStream.range(0, 81)
            .mapToObj(cell -> cell % 9 > 0 ? "." : cell == 0 ? "44" : "45")
            .collect(Collectors.joining("_"));
    for (Puzzle puzzle :
        List.of(
            Puzzle.parse("killer:9x9:regions=3x3:cages=" + rows + ":clues=" + clues),
            Puzzle.parse("kenken:9x9:cages=" + rows + ":clues=" + clues.replaceAll("\\d+", "$0+")),
            Puzzle.parse(
                "kakuro:5x5:clues=/_20/_20/_20/_20/"
                    + "_/20_._._._.".repeat(3)
                    + "_/21_._._._."))) {
      assertThat(new Solver(Settings.DEFAULT).solve(puzzle))
          .extracting(Result::verdict, Result::decidedBy)
          .containsExactly(Verdict.UNSAT, Stage.BP);
    }
  }

  @Test
  void cnfAgreesWithBruteForce() {
    compare(300, RandomBoards::cnf, puzzle -> RandomBoards.accepted(puzzle).size());
  }

  @Test
  void formulasAgreeWithBruteForce() {
    compare(
        300,
        random -> Formula.parse(term(random, 3) + "\n" + term(random, 2)),
        puzzle -> RandomBoards.accepted(puzzle).size());
  }

  private static String term(SplittableRandom random, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return (random.nextBoolean() ? "!" : "")
          + List.of("a", "b", "c", "a", "b", "c", "true", "false").get(random.nextInt(8));
    }
    String inner =
        term(random, depth - 1)
            + List.of("&&", "||", "->", "==").get(random.nextInt(4))
            + term(random, depth - 1);
    return random.nextBoolean() ? "(" + inner + ")" : inner;
  }

  @Test
  void theSweepAgreesWithThePlainClausesOnBoardsWithRoomForDeadEnds() {
    Solver sweep = new Solver(Settings.DEFAULT.with(Settings.BP, "none"));
    Solver plain =
        new Solver(Settings.DEFAULT.with(Settings.SAT, "sat4j").with(Settings.COUNT, "3"));
    for (int seed = 0; seed < 400; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      int width = random.nextInt(5, 8);
      List<String> cells = new ArrayList<>(Collections.nCopies(width * 6, ""));
      RandomBoards.walk(random, width, cells);
      Collections.swap(cells, random.nextInt(cells.size()), random.nextInt(cells.size()));
      Board puzzle = RandomBoards.numberlink(width, cells, false);

      assertThat(sweep.solve(puzzle).verdict())
          .as("seed %d, %s", seed, puzzle)
          .isEqualTo(plain.solve(puzzle).verdict());
    }
  }

  @Test
  void theCheckersAcceptExactlyTheSolutions() {
    for (int seed = 0; seed < 60; seed++) {
      Board loop = RandomBoards.slitherlink(new SplittableRandom(seed), 4);
      Board paths = RandomBoards.numberlink(new SplittableRandom(seed), 9, seed % 2 == 1);

      assertThat(RandomBoards.accepted(loop))
          .as("%s", loop)
          .containsExactlyInAnyOrderElementsOf(
              RandomBoards.regions(loop).stream()
                  .map(region -> RandomBoards.around(loop.lattice(), region))
                  .toList());
      assertThat(RandomBoards.accepted(paths))
          .as("%s", paths)
          .hasSize(RandomBoards.countPaths(paths, 1000));
    }
  }

  @Test
  void booleanBpRefutesAnAnswerThatIsFixedButTwoLoops() {
    Result result = new Solver(Settings.DEFAULT).solve(Puzzle.parse("slitherlink:3x1:sides=4.4"));

    assertThat(result.bp().status()).isEqualTo(BpReport.Status.REFUTED);
    assertThat(result.decidedBy()).isEqualTo(Stage.BP);
  }

  @Test
  void aBoardWithVeryManyPairsIsSolved() {
    List<String> cells =
        IntStream.range(0, 60 * 60)
            .mapToObj(cell -> cell % 3 == 1 ? "" : Integer.toString(cell / 3))
            .toList();

    for (boolean fills : List.of(false, true)) {
      assertThat(
              new Solver(Settings.DEFAULT.with(Settings.BP, "none").with(Settings.TIME_LIMIT, "1h"))
                  .solve(RandomBoards.numberlink(60, cells, fills))
                  .verdict())
          .isEqualTo(Verdict.UNIQUE);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"boolean", "sum-product", "fractional", "survey", "none"})
  void aLimitThatRunsOutIsUnknownAndLeavesNoThread(String bp) {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Result result =
        new Solver(Settings.DEFAULT.with(Settings.BP, bp).with(Settings.TIME_LIMIT, "100ms"))
            .solve(pigeons(14));

    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.message()).contains("time limit");
    assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(before);
  }

  /** One pigeon more than there are holes: unsatisfiable, with no short proof by resolution. */
  private static Cnf pigeons(int holes) {
    IntStream.Builder literals = IntStream.builder();
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
      IntStream.rangeClosed(pigeon * holes + 1, pigeon * holes + holes).forEach(literals::add);
      literals.add(0);
      for (int other = 0; other < pigeon * holes; other++) {
        literals.add(-(other + 1)).add(-(pigeon * holes + other % holes + 1)).add(0);
      }
    }
    return new Cnf(holes * (holes + 1), literals.build().toArray());
  }
}
