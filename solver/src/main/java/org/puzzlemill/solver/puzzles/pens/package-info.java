/** What players add to a board: marks, lines, bridges and digits. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.pens;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
