/** Solutions as checkers look at them. No model uses these. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.views;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
