/** What a worker does with a split: it counts the records, and later solves them into parts. */
@Internal
@NullMarked
package org.puzzlemill.splits.work;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
