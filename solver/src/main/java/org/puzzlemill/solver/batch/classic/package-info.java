/** Columns of 9×9 Sudokus on their way through the kernel. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.classic;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
