/** Sudoku of every size. */
@NullMarked
package org.puzzlemill.solver.sudoku;

import org.jspecify.annotations.NullMarked;
