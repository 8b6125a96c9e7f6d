/** Cuts a stream of records into blocks. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.batching;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
