/** CNF and formulas, which have no board. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.logic;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
