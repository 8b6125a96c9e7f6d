/** How hard a unique 9×9 Sudoku is for a person. */
@NullMarked
package org.puzzlemill.solver.rating;

import org.jspecify.annotations.NullMarked;
