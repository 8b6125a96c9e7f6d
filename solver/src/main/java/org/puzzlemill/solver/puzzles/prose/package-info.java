/** Whether words say more than a genre's standard rules. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.prose;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
