/** Boolean BP and search on many 9×9 Sudokus at once. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.sudoku.kernel;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
