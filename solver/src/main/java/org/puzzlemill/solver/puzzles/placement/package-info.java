/** The genres that place things in cells. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.placement;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
