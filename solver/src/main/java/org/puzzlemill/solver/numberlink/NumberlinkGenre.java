package org.puzzlemill.solver.numberlink;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.rules.Rules;

/** Paths that do not cross join each pair of labels. */
@Internal
public final class NumberlinkGenre implements Genre<Numberlink> {

  @Override
  public List<Option<?>> options() {
    return List.of(NamedRule.OPTION);
  }

  @Override
  public Kind kind() {
    return Kind.NUMBERLINK;
  }

  @Override
  public Class<Numberlink> type() {
    return Numberlink.class;
  }

  @Override
  public Set<String> names() {
    return Set.of("numberlink", "numlin", "arukone", "flowfree");
  }

  @Override
  public Notation notation() {
    return new NumberlinkNotation();
  }

  @Override
  public Numberlink unpack(Unpacker in) {
    return Numberlink.unpack(in);
  }

  @Override
  public Rules rules(Numberlink puzzle) {
    return new NumberlinkRules(puzzle);
  }

  @Override
  public Scene scene(Numberlink puzzle, List<Solution> solutions) {
    return puzzle.scene(solutions);
  }

  @Override
  public Numberlink turned(Numberlink puzzle, Turn turn) {
    Lattice old = puzzle.lattice();
    int[] pairs =
        Turn.renamed(
            turn.points(old, IntStream.range(0, old.points()).map(puzzle::pair).toArray()), 0);
    return new Numberlink(
        turn.of(old).width(), turn.of(old).height(), Clues.texts(pairs), puzzle.rule());
  }
}
