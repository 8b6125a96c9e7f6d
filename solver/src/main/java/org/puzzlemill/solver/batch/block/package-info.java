/** Blocks, their columns and their bytes. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.block;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
