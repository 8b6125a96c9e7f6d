/** What a constraint of a Sudoku consists of. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.variants.base;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
