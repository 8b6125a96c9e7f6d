package org.puzzlemill.solver.notation;

import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/**
 * The ways in which one genre's puzzles are written. Text that is no such puzzle ends in a {@link
 * BadInputException} that names the cause.
 */
public interface Notation {
  /** How a text looks if it is of this genre. */
  Look look(String text, Options options);

  Parse read(Source source);

  /** A link whose genre is one of this one's names. */
  default Parse read(PuzzLink link, Source source) {
    throw new BadInputException(Text.quote(link.genre()) + " is not a genre that links can have");
  }

  /** The first id or address in a text that only this genre writes so. */
  default Optional<Word> findWord(String text, boolean isNamed) {
    return Optional.empty();
  }

  /** For a puzzle of several lines, or for the start of a file. */
  default Fit fit(String text) {
    return Fit.NO;
  }

  Framing framing(String startOfFile);

  /** The {@link Source#fields} that {@link #read} heeds, or refuses if it cannot. */
  default Set<String> fields() {
    return Set.of();
  }
}
