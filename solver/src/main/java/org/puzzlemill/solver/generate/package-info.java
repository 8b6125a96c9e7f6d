/** Puzzles to order. */
@Internal
@NullMarked
package org.puzzlemill.solver.generate;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
