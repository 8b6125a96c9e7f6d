/** A 9×9 Sudoku as a person works on it, one at a time: for ratings, mends and puzzles to order. */
@Internal
@NullMarked
package org.puzzlemill.solver.candidates;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
