/** How hard a unique 9×9 Sudoku is for a person. */
@Internal
@NullMarked
package org.puzzlemill.solver.rating;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
