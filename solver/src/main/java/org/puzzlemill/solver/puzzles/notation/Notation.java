package org.puzzlemill.solver.puzzles.notation;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;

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

  /** A file whose genre is one of this one's names. */
  default Parse read(PzprFile file, Source source) {
    return read(source.withText(file.board()));
  }

  /** The first id or address in a text that only this genre writes so. */
  default Optional<Word> findWord(String text, boolean isNamed) {
    return Optional.empty();
  }

  /** The puzzle in a prompt, where it is more than a grid. */
  default Optional<Passage> findAmongWords(String text) {
    return Optional.empty();
  }

  /** Whether a line of words belongs to a board, as {@code Top: 1 2 - 3} does. */
  default boolean isOfBoard(String line) {
    return false;
  }

  /** How many lines of margins may stand between a board's size and its rows. */
  default int marginLines() {
    return 0;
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

  /** Fields that it reads too, but which say nothing of a puzzle of any other genre. */
  default Set<String> details() {
    return Set.of();
  }

  /** Whether a cell may be a #, so that a row can look like a comment. */
  default boolean hasHashCells() {
    return false;
  }

  /** The kinds to whose rules this genre adds its own, as a Killer adds cages to a Sudoku. */
  default Set<Kind> addsTo() {
    return Set.of();
  }

  /** Whether a record of one of those kinds states this genre's further rules. */
  default boolean findsOwnRules(Source source) {
    return false;
  }

  /** Whether one of its puzzles has the rules of a kind that its record names. */
  default boolean covers(Puzzle puzzle, Kind named) {
    return named == puzzle.kind();
  }

  /** Whether a record that has a solution and no puzzle can be read, with the one for the other. */
  default boolean isToldBySolution() {
    return false;
  }

  /** Those of its {@link #fields} that can be a whole puzzle, where a record has no other. */
  default Set<String> puzzleFields() {
    return Set.of();
  }

  /** A text for the puzzle of a record that has no grid, where these fields are enough. */
  default Optional<String> textOfFields(Map<String, String> fields) {
    return Optional.empty();
  }
}
