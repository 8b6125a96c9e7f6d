/** Hashi: islands joined by bridges. */
@NullMarked
package org.puzzlemill.solver.hashi;

import org.jspecify.annotations.NullMarked;
