/** The SQLite store: runs, their batches, and the aggregator's place on the topics. */
@NullMarked
package org.puzzlemill.aggregator.store;

import org.jspecify.annotations.NullMarked;
