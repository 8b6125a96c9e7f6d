/** The genres with a digit in each cell. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.digits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
