/** Statements and sums on variables, and arrays of them over a board. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.expressions;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
