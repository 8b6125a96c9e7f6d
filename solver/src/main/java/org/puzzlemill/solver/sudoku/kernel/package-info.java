/** The bit-sliced kernel for 9×9 Sudoku: Boolean BP and DPLL on hundreds of puzzles at once. */
@Internal
@NullMarked
package org.puzzlemill.solver.sudoku.kernel;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
