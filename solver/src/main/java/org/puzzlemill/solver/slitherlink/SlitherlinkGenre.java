package org.puzzlemill.solver.slitherlink;

import java.util.List;
import java.util.Set;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.rules.Rules;

/** One loop runs along the cells' sides, and a clue counts those of its cell. */
@Internal
public final class SlitherlinkGenre implements Genre<Slitherlink> {

  @Override
  public Kind kind() {
    return Kind.SLITHERLINK;
  }

  @Override
  public Class<Slitherlink> type() {
    return Slitherlink.class;
  }

  @Override
  public Set<String> names() {
    return Set.of("slitherlink", "slither", "loopy", "fence");
  }

  @Override
  public Notation notation() {
    return new SlitherlinkNotation();
  }

  @Override
  public Slitherlink unpack(Unpacker in) {
    return Slitherlink.unpack(in);
  }

  @Override
  public Rules rules(Slitherlink puzzle) {
    return new SlitherlinkRules(puzzle);
  }

  @Override
  public Scene scene(Slitherlink puzzle, List<Solution> solutions) {
    return puzzle.scene(solutions);
  }

  @Override
  public Slitherlink turned(Slitherlink puzzle, Turn turn) {
    Lattice old = new Lattice(puzzle.width(), puzzle.height());
    byte[] clues = new byte[old.points()];
    for (int cell = 0; cell < clues.length; cell++) {
      int source = turn.source(old, cell);
      clues[cell] = (byte) puzzle.clue(source % old.width(), source / old.width());
    }
    return new Slitherlink(
        turn.of(old).width(), turn.of(old).height(), clues, puzzle.visitsEveryPoint());
  }
}
