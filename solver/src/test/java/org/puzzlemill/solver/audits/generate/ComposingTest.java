package org.puzzlemill.solver.audits.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.AnyBoards;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;
import org.puzzlemill.solver.puzzles.variants.Variant;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.VariantOrder;

/** Generated puzzles of every genre, and their ratings. */
@Tag("long")
class ComposingTest {
  private static final Solver SAT =
      new Solver(
          Settings.DEFAULT
              .with(Settings.BP, "none")
              .with(Settings.SAT, "sat4j")
              .with(Settings.TIME_LIMIT, "1m"));

  private static Recipe recipe(Kind kind, int side, Order order, Map<String, String> options) {
    Optional<Lattice> size =
        kind == Kind.SAMURAI || kind == Kind.GATTAI
            ? Optional.empty()
            : Optional.of(new Lattice(kind == Kind.DOMINOSA ? side + 1 : side, side));
    return new Composing(
        "test", Genres.boardGenreOf(kind).orElseThrow().design(size, new Options(options)), order);
  }

  private static Recipe recipe(Kind kind, int side) {
    return recipe(
        kind, side, Order.PLAIN, kind == Kind.VARIANT ? Map.of("rules", "thermometer") : Map.of());
  }

  private static List<Recipe.Made> make(Recipe recipe, int count, int tries) {
    SplittableRandom random = new SplittableRandom(1);
    return Stream.generate(() -> recipe.attempt(random, Deadline.never()))
        .limit(tries)
        .flatMap(Optional::stream)
        .limit(count)
        .toList();
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aPuzzleIsUniqueBySatAndHasOneDifficultyUnderItsSymmetries(Kind kind) {
    int count = kind == Kind.SAMURAI || kind == Kind.GATTAI ? 1 : 3;
    assertThat(make(recipe(kind, 6), count, 200))
        .hasSize(count)
        .allSatisfy(
            made -> {
              Result result = SAT.solve(made.puzzle());
              assertThat(made.puzzle().kind()).isEqualTo(kind);
              assertThat(result.verdict()).as("%s", made.puzzle()).isEqualTo(Verdict.UNIQUE);
              assertThat(made.solution()).contains(result.solutions().get(0));
              assertThat(
                      Turn.ALL.stream()
                          .map(
                              turn ->
                                  Rate.difficultyOf(
                                      Genres.turned(made.puzzle(), turn), Deadline.never()))
                          .distinct())
                  .singleElement(InstanceOfAssertFactories.DOUBLE)
                  .isBetween(1.0, 4.99);
            });
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aTinyBoardGivesUniquePuzzlesOrIsRefused(Kind kind) {
    for (int side = 2; side <= 4 && kind != Kind.SAMURAI && kind != Kind.GATTAI; side++) {
      try {
        assertThat(make(recipe(kind, side), 3, 10))
            .allMatch(made -> SAT.solve(made.puzzle()).verdict() == Verdict.UNIQUE);
      } catch (BadInputException e) {
        assertThat(e)
            .hasMessageMatching(".*(no boxes|at least|a square|only on a board|even number).*");
      }
    }
  }

  static List<String> rules() {
    return VariantOrder.NAMES;
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aVariantHasTheRuleThatWasAskedFor(String rule) {
    int side = rule.equals("negativexv") || rule.equals("negativeratio") ? 8 : 6;
    Puzzle puzzle =
        make(recipe(Kind.VARIANT, side, Order.PLAIN, Map.of("rules", rule)), 1, 50).get(0).puzzle();

    assertThat(Variant.CONSTRAINTS.values(VariantBuilder.of(puzzle).board()))
        .extracting(each -> each.type().label())
        .containsOnly(rule.equals("windoku") ? "extraregion" : rule);
  }

  @ParameterizedTest
  @CsvSource({"1, 1.99", "2, 2.99", "3, 4.99"})
  void onlyTheFirstLevelIsSolvedByPropagationAlone(double least, double most) {
    Order order = new Order(Mirroring.ROTATIONAL, Bounds.ANY, new Bounds(least, most));

    assertThat(make(recipe(Kind.SLITHERLINK, 6, order, Map.of()), 3, 200))
        .hasSize(3)
        .allSatisfy(
            made -> {
              assertThat(Rate.difficultyOf(made.puzzle(), Deadline.never())).isBetween(least, most);
              assertThat(new Solver(Settings.DEFAULT).solve(made.puzzle()).decidedBy() == Stage.BP)
                  .isEqualTo(least == 1);
              int[] cells = ((Board) made.puzzle()).places(Slitherlink.SIDES);
              assertThat(IntStream.of(cells).map(cell -> 35 - cell).toArray())
                  .containsExactlyInAnyOrder(cells);
            });
  }
}
