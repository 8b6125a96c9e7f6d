/** What the puzzles share whose answer is lines on a grid. */
@Internal
@NullMarked
package org.puzzlemill.solver.lattice;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
