/** Boards, their forms and pictures, and every genre. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
