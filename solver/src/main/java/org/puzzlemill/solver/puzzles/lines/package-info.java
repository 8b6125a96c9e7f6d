/** The genres of loops, paths and bridges. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.lines;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
