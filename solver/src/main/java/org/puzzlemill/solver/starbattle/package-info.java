/** Star Battle: as many stars in each row, column and region. */
@NullMarked
package org.puzzlemill.solver.starbattle;

import org.jspecify.annotations.NullMarked;
