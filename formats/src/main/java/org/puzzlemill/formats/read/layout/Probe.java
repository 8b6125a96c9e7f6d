package org.puzzlemill.formats.read.layout;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Value;
import org.puzzlemill.solver.notation.Word;

/** What a layout may ask of the later stages, to tell where records begin and end. */
public interface Probe {
  Look look(String text);

  /** Like {@link #look}, but finds a puzzle inside prose too, and passes over dates and ids. */
  Look lookInto(String text);

  boolean isReadable(String text);

  /** The first link or game id. */
  Optional<Word> findWord(String text);

  boolean isPuzzleName(String name);

  /** Whether a field of this name is a puzzle though it looks like no grid, as cages are. */
  boolean isPuzzleOfRules(String name);

  boolean isAnswerName(String name);

  /** Whether this is a step of the path that the user has given for the puzzle. */
  boolean isChosen(String name);

  /** Whether one of the columns of these rows holds puzzles. */
  boolean findsPuzzles(List<Value.Members> rows);

  /** Whether the puzzles are known to be of a genre whose boards are any rectangles. */
  boolean expectsBoards();

  /** The rows from one thick border to the next in a grid of this size. */
  int bandRows(int size);

  /** Whether the user has said that grids have this size. */
  boolean isStatedSize(int size);

  /** The digits that the user has named; mostly none. */
  String symbols();
}
