/** Why a puzzle or its stored solution is broken, and the nearest sound Sudoku. */
@Internal
@NullMarked
package org.puzzlemill.solver.explain;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
