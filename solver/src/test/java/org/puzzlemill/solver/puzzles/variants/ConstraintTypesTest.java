package org.puzzlemill.solver.puzzles.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.picture.Drawing;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;

/** Every type of constraint against brute force, alone and in pairs. */
class ConstraintTypesTest {
  private static final int LIMIT = 25;
  private static final Settings COUNTING = Settings.DEFAULT.with(Settings.COUNT, "" + LIMIT);

  /** BP and the search; the search alone; and the clauses alone. */
  private static final List<Solver> WAYS =
      Stream.of(
              COUNTING,
              COUNTING.with(Settings.BP, "none"),
              COUNTING.with(Settings.BP, "none").with(Settings.SAT, "sat4j"))
          .map(Solver::new)
          .toList();

  static Stream<String> labels() {
    return ConstraintTypes.ALL.stream().map(ConstraintType::label);
  }

  private static int compare(Board board, List<Solver> ways) {
    int count = VariantBoards.count(board, LIMIT);
    ways.forEach(
        way -> assertThat(way.solve(board).solutionCount()).as("%s", board).isEqualTo(count));
    return count;
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("labels")
  void aTypeAloneAgreesWithBruteForce(String label) {
    ConstraintType type = ConstraintTypes.labelled(label).orElseThrow();
    int solvable = 0;
    int narrowed = 0;
    for (int seed = 0; seed < 16; seed++) {
      Board board =
          VariantBoards.with(new SplittableRandom(seed), seed % 2 == 0 ? 4 : 6, List.of(type));
      int count = compare(board, WAYS);
      solvable += Math.min(count, 1);
      narrowed +=
          count < VariantBoards.count(Variant.CONSTRAINTS.with(board, List.of()), LIMIT) ? 1 : 0;
    }
    assertThat(List.of(solvable, narrowed)).allMatch(boards -> boards > 0);
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("labels")
  void aTypeWithEachLaterOneAgreesWithBruteForce(String label) {
    ConstraintType type = ConstraintTypes.labelled(label).orElseThrow();
    SplittableRandom random = new SplittableRandom(label.hashCode());
    for (ConstraintType other :
        ConstraintTypes.ALL.subList(
            ConstraintTypes.ALL.indexOf(type), ConstraintTypes.ALL.size())) {
      for (int size : List.of(4, 6)) {
        compare(VariantBoards.with(random, size, List.of(type, other)), WAYS.subList(0, 1));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("labels")
  void aTypeIsReadBackFromItsLineAndItsBytesAndHasAPicture(String label) {
    for (int seed = 0; seed < 12; seed++) {
      Board board =
          VariantBoards.with(
              new SplittableRandom(seed),
              seed % 2 == 0 ? 4 : 6,
              List.of(ConstraintTypes.labelled(label).orElseThrow()));
      Packer bytes = new Packer(16);
      board.pack(bytes);
      Board unpacked =
          (Board) Genres.unpack(Kind.VARIANT, new Unpacker(bytes.toBytes(), 0), () -> {});
      Puzzle read = Puzzle.parse(board.line());

      assertThat(Variant.CONSTRAINTS.values(unpacked)).isEqualTo(Variant.CONSTRAINTS.values(board));
      assertThat(Variant.CONSTRAINTS.values(VariantBuilder.of(read).board()))
          .as("%s", board)
          .isEqualTo(Variant.CONSTRAINTS.values(board));
      if (!Variant.CONSTRAINTS.values(board).isEmpty()) {
        assertThat(figure(board))
            .as("%s", board)
            .isNotEqualTo(figure(Variant.CONSTRAINTS.with(board, List.of())));
      }
    }
  }

  private static String figure(Board board) {
    return new Drawing(Genres.pictureOf(board).orElseThrow()).svg();
  }
}
