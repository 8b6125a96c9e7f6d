/** What the genres share whose answer is a digit in each cell: Sudoku's kin. */
@Internal
@NullMarked
package org.puzzlemill.solver.digits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
