/** Whether a puzzle needs every clue. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.minimal;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
