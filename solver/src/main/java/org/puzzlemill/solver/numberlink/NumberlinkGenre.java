package org.puzzlemill.solver.numberlink;

import java.util.List;
import java.util.Set;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Picture;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.rules.Rules;

/** Paths that do not cross join each pair of labels. */
public final class NumberlinkGenre implements Genre<Numberlink> {
  static final Option<Numberlink.Rule> RULES =
      Option.choice(
          "rules",
          Numberlink.Rule.class,
          null,
          "Whether a Numberlink's cells may stay empty; by default free, but fill for arukone links and Flow Free.");

  @Override
  public List<Option<?>> options() {
    return List.of(RULES);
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
  public Picture picture(Numberlink puzzle, List<Solution> solutions) {
    return Picture.lines("paths", puzzle.lattice(), puzzle::label, point -> "", solutions);
  }
}
