/** One 9×9 Sudoku as an exact cover. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.sudoku.cover;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
