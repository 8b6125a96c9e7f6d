/** Plain Sudoku's own reading, model and stages. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.sudoku;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
