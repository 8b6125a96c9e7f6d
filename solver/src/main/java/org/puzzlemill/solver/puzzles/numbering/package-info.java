/** Genres that number the cells of rooms or of a path. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.numbering;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
