package org.puzzlemill.solver.puzzles.notation;

/** A board that was found among words, as a text that its notation reads; and those words. */
public record Passage(String board, String words) {}
