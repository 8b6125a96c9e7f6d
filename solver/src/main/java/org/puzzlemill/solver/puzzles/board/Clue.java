package org.puzzlemill.solver.puzzles.board;

/** What a layer says at one of its places. {@link Board#nameOf} gives its name. */
public record Clue<C>(Layer<C> layer, int place, C value) {}
