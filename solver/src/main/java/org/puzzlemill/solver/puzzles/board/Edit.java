package org.puzzlemill.solver.puzzles.board;

/** One change to a board: in a player's words, and the cells that a picture marks for it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Edit(String words, int[] cells) {
  /** Such as "change", the clue's name, and " to 3". */
  public static <C> Edit of(String verb, Board board, Clue<C> clue, String rest) {
    return new Edit(verb + " " + board.nameOf(clue) + rest, board.cellsOf(clue));
  }
}
