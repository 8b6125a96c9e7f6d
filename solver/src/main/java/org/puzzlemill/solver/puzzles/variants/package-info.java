/** Sudokus with any further constraints, and their texts. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.variants;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
