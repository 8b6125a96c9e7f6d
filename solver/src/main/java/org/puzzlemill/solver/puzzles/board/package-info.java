/** A puzzle as a board with layers and named clues, and a genre as a declaration. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.board;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
