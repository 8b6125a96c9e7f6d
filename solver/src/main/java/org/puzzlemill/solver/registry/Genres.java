package org.puzzlemill.solver.registry;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.akari.AkariGenre;
import org.puzzlemill.solver.cnf.CnfGenre;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.diagonal.DiagonalGenre;
import org.puzzlemill.solver.formula.FormulaGenre;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.hashi.HashiGenre;
import org.puzzlemill.solver.heyawake.HeyawakeGenre;
import org.puzzlemill.solver.hitori.HitoriGenre;
import org.puzzlemill.solver.jigsaw.JigsawGenre;
import org.puzzlemill.solver.kakuro.KakuroGenre;
import org.puzzlemill.solver.kenken.KenKenGenre;
import org.puzzlemill.solver.killer.KillerGenre;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.masyu.MasyuGenre;
import org.puzzlemill.solver.nonogram.NonogramGenre;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.numberlink.NumberlinkGenre;
import org.puzzlemill.solver.nurikabe.NurikabeGenre;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.samurai.SamuraiGenre;
import org.puzzlemill.solver.shikaku.ShikakuGenre;
import org.puzzlemill.solver.slitherlink.SlitherlinkGenre;
import org.puzzlemill.solver.starbattle.StarBattleGenre;
import org.puzzlemill.solver.sudoku.SudokuGenre;
import org.puzzlemill.solver.yajilin.YajilinGenre;

/** Every genre, and the only way from a {@link Kind} to its code. */
public final class Genres {
  /** What a grid of digits is where nothing speaks against it. */
  public static final Genre<?> USUAL = new SudokuGenre();

  public static final List<Genre<?>> ALL =
      List.of(
          USUAL,
          new SlitherlinkGenre(),
          new NumberlinkGenre(),
          new CnfGenre(),
          new FormulaGenre(),
          new DiagonalGenre(),
          new JigsawGenre(),
          new KillerGenre(),
          new SamuraiGenre(),
          new KenKenGenre(),
          new KakuroGenre(),
          new NonogramGenre(),
          new AkariGenre(),
          new HitoriGenre(),
          new NurikabeGenre(),
          new HeyawakeGenre(),
          new StarBattleGenre(),
          new ShikakuGenre(),
          new HashiGenre(),
          new MasyuGenre(),
          new YajilinGenre());

  private Genres() {}

  public static Genre<?> of(Kind kind) {
    for (Genre<?> genre : ALL) {
      if (genre.kind() == kind) {
        return genre;
      }
    }
    throw new IllegalArgumentException("no genre is registered for " + kind);
  }

  /** By a name that files use, in any spelling. */
  public static Optional<Genre<?>> named(String name) {
    String plain = Text.plain(name);
    return ALL.stream().filter(genre -> genre.names().contains(plain)).findFirst();
  }

  public static Rules rulesOf(Puzzle puzzle) {
    return rules(of(puzzle.kind()), puzzle);
  }

  public static Scene sceneOf(Puzzle puzzle, List<Solution> solutions) {
    return scene(of(puzzle.kind()), puzzle, solutions);
  }

  public static Puzzle turned(Puzzle puzzle, Turn turn) {
    return turned(of(puzzle.kind()), puzzle, turn);
  }

  private static <P extends Puzzle> P turned(Genre<P> genre, Puzzle puzzle, Turn turn) {
    return genre.turned(genre.type().cast(puzzle), turn);
  }

  public static long costOf(Puzzle puzzle) {
    return cost(of(puzzle.kind()), puzzle);
  }

  private static <P extends Puzzle> long cost(Genre<P> genre, Puzzle puzzle) {
    return genre.cost(genre.type().cast(puzzle));
  }

  private static <P extends Puzzle> Rules rules(Genre<P> genre, Puzzle puzzle) {
    return genre.rules(genre.type().cast(puzzle));
  }

  private static <P extends Puzzle> Scene scene(
      Genre<P> genre, Puzzle puzzle, List<Solution> solutions) {
    return genre.scene(genre.type().cast(puzzle), solutions);
  }
}
