/** Leads each run by splits from its counts to its manifest. */
@Internal
@NullMarked
package org.puzzlemill.aggregator.splits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
