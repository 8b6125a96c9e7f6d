package org.puzzlemill.solver.genre;

import java.util.List;
import java.util.Set;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.rules.Rules;

/**
 * All that the rest of the program knows of one kind of puzzle. A genre is one package, and one
 * constant of {@link Kind}.
 */
public interface Genre<P extends Puzzle> {
  Kind kind();

  Class<P> type();

  /** What files and links call it, each made {@link Text#plain}. */
  Set<String> names();

  /** The options that its notation reads. */
  default List<Option<?>> options() {
    return List.of();
  }

  /** Made when asked for, as only readers need it. */
  Notation notation();

  /** Reads what {@link Puzzle#pack} wrote. */
  P unpack(Unpacker in);

  /** Where reading can take long, it runs a step every so often, which may end it by throwing. */
  default P unpack(Unpacker in, Runnable step) {
    return unpack(in);
  }

  Rules rules(P puzzle);

  Scene scene(P puzzle, List<Solution> solutions);

  /**
   * The puzzle rotated or reflected, with digits and labels renamed in the order of their
   * appearance where the rules allow that. A turn that they do not allow counts as none.
   */
  default P turned(P puzzle, Turn turn) {
    return puzzle;
  }

  /** What a puzzle of this genre is expected to take, in units of one 9×9 Sudoku on the kernel. */
  default long cost(P puzzle) {
    long size = (long) puzzle.answerSize() + puzzle.clueCount();
    return 32 + size * size / 128;
  }
}
