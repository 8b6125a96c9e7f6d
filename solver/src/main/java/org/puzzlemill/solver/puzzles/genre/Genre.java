package org.puzzlemill.solver.puzzles.genre;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * All that the rest of the program knows of one kind of puzzle. One with a board extends {@code
 * BoardGenre}.
 */
public interface Genre<P extends Puzzle> {
  Kind kind();

  /** What files and links call it, each made {@link Text#plain}. */
  Set<String> names();

  /** The options that its notation reads. */
  default List<Option<?>> options() {
    return List.of();
  }

  /** Made when asked for, as only readers need it. */
  Notation notation();

  /**
   * Reads what {@link Puzzle#pack} wrote. Where that can take long, it runs a step every so often,
   * which may end it by throwing.
   */
  P unpack(Unpacker in, Runnable step);

  Rules rulesOf(P puzzle);

  /** Empty for a kind without a board. */
  default Optional<Picture> picture(P puzzle) {
    return Optional.empty();
  }

  /** The puzzle as a file for puzz.link's editor; empty if such a file cannot hold it. */
  default Optional<String> pzprFile(P puzzle) {
    return Optional.empty();
  }

  /**
   * The puzzle rotated or reflected, with digits and labels renamed in the order of their
   * appearance where the rules allow that. A turn that they do not allow counts as none.
   */
  default P turned(P puzzle, Turn turn) {
    return puzzle;
  }
}
