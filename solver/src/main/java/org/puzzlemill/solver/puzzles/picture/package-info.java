/** A puzzle as text for a terminal, and as shapes for a page. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.picture;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
