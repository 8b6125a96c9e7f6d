package org.puzzlemill.solver.registry;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.rules.Rules;

/**
 * Every genre, and the only way from a {@link Kind} to its code: that of {@code AKARI} is the class
 * {@code akari.AkariGenre}.
 */
public final class Genres {
  public static final List<Genre<?>> ALL =
      Stream.of(Kind.values()).<Genre<?>>map(Genres::load).toList();

  /** What a grid of digits is where nothing speaks against it. */
  public static final Genre<?> USUAL = of(Kind.SUDOKU);

  private Genres() {}

  private static Genre<?> load(Kind kind) {
    String label = Labels.of(kind);
    String name =
        "org.puzzlemill.solver."
            + label
            + "."
            + kind.name().charAt(0)
            + label.substring(1)
            + "Genre";
    try {
      return Class.forName(name).asSubclass(Genre.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the kind " + label + " needs the class " + name, e);
    }
  }

  public static Genre<?> of(Kind kind) {
    return ALL.get(kind.ordinal());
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
