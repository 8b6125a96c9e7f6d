/** What the puzzles share whose answer is lines on a grid. */
@NullMarked
package org.puzzlemill.solver.lattice;

import org.jspecify.annotations.NullMarked;
