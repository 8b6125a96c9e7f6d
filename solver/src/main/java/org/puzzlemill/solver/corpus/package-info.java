/** A corpus's records as rows of blocks: their columns, their batches and their statistics. */
@Internal
@NullMarked
package org.puzzlemill.solver.corpus;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
