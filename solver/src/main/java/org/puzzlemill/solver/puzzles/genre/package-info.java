/** What every kind of puzzle provides. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.genre;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
