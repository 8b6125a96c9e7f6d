/** Numberlink: join each pair of equal labels by a path, without any two paths sharing a cell. */
@NullMarked
package org.puzzlemill.solver.numberlink;

import org.jspecify.annotations.NullMarked;
