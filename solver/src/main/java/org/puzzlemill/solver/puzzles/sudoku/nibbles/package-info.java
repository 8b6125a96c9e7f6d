/** 9×9 grids with four bits for a cell. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.sudoku.nibbles;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
