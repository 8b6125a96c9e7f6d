/** What a run by splits consists of, and how a corpus is cut into it. */
@Internal
@NullMarked
package org.puzzlemill.splits.plan;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
