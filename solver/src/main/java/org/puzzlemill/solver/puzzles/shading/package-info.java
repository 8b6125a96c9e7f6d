/** The genres that shade cells. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.shading;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
