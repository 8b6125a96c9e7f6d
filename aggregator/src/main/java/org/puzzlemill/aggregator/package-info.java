/** Counts every result exactly once, and serves what it has counted. */
@Internal
@NullMarked
package org.puzzlemill.aggregator;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
