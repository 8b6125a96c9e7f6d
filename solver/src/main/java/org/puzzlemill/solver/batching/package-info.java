/** Takes a corpus's records in order, and cuts them into blocks. */
@Internal
@NullMarked
package org.puzzlemill.solver.batching;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
