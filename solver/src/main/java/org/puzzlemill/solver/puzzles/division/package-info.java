/** The genres that cut a board into regions. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.division;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
