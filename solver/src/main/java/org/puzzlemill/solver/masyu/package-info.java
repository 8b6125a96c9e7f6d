/** Masyu: a loop through white and black pearls. */
@NullMarked
package org.puzzlemill.solver.masyu;

import org.jspecify.annotations.NullMarked;
