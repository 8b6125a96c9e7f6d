/** One form for all puzzles that differ by a symmetry of their rules. */
@Internal
@NullMarked
package org.puzzlemill.solver.canonical;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
