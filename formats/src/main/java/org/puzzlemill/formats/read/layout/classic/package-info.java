/** The short cuts that take a 9×9 Sudoku from bytes to a block, with no object made. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.classic;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
