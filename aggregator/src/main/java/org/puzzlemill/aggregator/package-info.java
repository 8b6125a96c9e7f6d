/** Counts every result exactly once, and serves what it has counted. */
@NullMarked
package org.puzzlemill.aggregator;

import org.jspecify.annotations.NullMarked;
