/** Paths between pairs of ends, and the search that is made for them. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.paths;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
