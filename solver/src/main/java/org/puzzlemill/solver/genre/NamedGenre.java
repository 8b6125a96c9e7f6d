package org.puzzlemill.solver.genre;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.notation.Text;

/** A genre that is told its kind, its class and its names, and whose puzzles cost by their size. */
public abstract class NamedGenre<P extends Puzzle> implements Genre<P> {
  private static final int COST_OF_A_PUZZLE = 8;

  private final Kind kind;
  private final Class<P> type;
  private final Set<String> names;

  /** With what files call it, made {@link Text#plain}, besides its kind's label. */
  protected NamedGenre(Kind kind, Class<P> type, String... otherNames) {
    this.kind = kind;
    this.type = type;
    names =
        Stream.concat(Stream.of(Labels.of(kind)), Stream.of(otherNames))
            .collect(Collectors.toUnmodifiableSet());
  }

  /** The mean {@link #cost} for each place of an answer, as measured on published puzzles. */
  protected abstract double costOfAPlace();

  @Override
  public final long cost(P puzzle) {
    return COST_OF_A_PUZZLE + Math.round(costOfAPlace() * puzzle.answerSize());
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  @Override
  public final Class<P> type() {
    return type;
  }

  @Override
  public final Set<String> names() {
    return names;
  }
}
