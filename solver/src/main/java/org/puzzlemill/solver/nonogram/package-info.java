/** Nonogram: a picture from the lengths of its runs. */
@NullMarked
package org.puzzlemill.solver.nonogram;

import org.jspecify.annotations.NullMarked;
