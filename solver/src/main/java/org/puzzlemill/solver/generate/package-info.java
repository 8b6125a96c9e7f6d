/** Puzzles to order. */
@NullMarked
package org.puzzlemill.solver.generate;

import org.jspecify.annotations.NullMarked;
