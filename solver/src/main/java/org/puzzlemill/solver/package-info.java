/** The solver library. Start at {@link org.puzzlemill.solver.Solver}. */
@NullMarked
package org.puzzlemill.solver;

import org.jspecify.annotations.NullMarked;
