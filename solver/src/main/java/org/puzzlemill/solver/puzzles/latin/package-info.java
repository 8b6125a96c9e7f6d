/** Latin squares with clues outside, between or among their cells. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.latin;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
