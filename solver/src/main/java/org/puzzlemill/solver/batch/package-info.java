/** Records in blocks of columns, and how a block is solved. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
