/** The SQLite store: runs, their batches, and the aggregator's place on the topics. */
@Internal
@NullMarked
package org.puzzlemill.aggregator.store;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
