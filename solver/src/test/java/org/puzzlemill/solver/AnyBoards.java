package org.puzzlemill.solver;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.generate.Mirroring;
import org.puzzlemill.solver.audits.generate.Sampling;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.variants.VariantBoards;
import org.puzzlemill.solver.sudoku.Boxes;

/** Small seeded boards of every genre, with all three verdicts. */
public final class AnyBoards {
  public static final String KINDS = "org.puzzlemill.solver.AnyBoards#kinds";

  /** Making them takes longer than most tests on them do. */
  private static final Map<Kind, List<Puzzle>> MADE = new ConcurrentHashMap<>();

  private AnyBoards() {}

  static Stream<Kind> kinds() {
    return Genres.all().stream()
        .map(Genre::kind)
        .filter(kind -> kind != Kind.CNF && kind != Kind.FORMULA);
  }

  private static Puzzle sample(Kind kind, SplittableRandom random) {
    return switch (kind.label()) {
      case "sudoku" ->
          new Sampling(new Boxes(2, 3), 0.4, Mirroring.NONE)
              .attempt(random, Deadline.never())
              .orElseThrow()
              .puzzle();
      case "slitherlink" -> RandomBoards.slitherlink(random, 10);
      case "numberlink" -> RandomBoards.numberlink(random, 16, random.nextBoolean());
      case "diagonal" -> DigitBoards.diagonal(random);
      case "jigsaw" -> DigitBoards.jigsaw(random);
      case "killer" -> DigitBoards.killer(random);
      case "variant" -> VariantBoards.any(random);
      case "kenken" -> DigitBoards.kenKen(random);
      case "kakuro" -> DigitBoards.kakuro(random);
      case "samurai" -> OverlappingBoards.SAMURAI.any(random);
      case "gattai" -> OverlappingBoards.TWODOKU.any(random);
      default ->
          SmallPuzzles.has(kind)
              ? SmallPuzzles.withAnyVerdict(kind, random).board()
              : PencilBoards.withAnyVerdict(kind, random);
    };
  }

  public static List<Puzzle> of(Kind kind) {
    return MADE.computeIfAbsent(kind, AnyBoards::make);
  }

  private static List<Puzzle> make(Kind kind) {
    return IntStream.range(0, kind == Kind.SAMURAI || kind == Kind.GATTAI ? 2 : 25)
        .mapToObj(seed -> sample(kind, new SplittableRandom(seed)))
        .toList();
  }
}
