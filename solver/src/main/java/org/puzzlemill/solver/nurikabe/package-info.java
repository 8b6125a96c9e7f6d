/** Nurikabe: islands of given sizes in one sea. */
@NullMarked
package org.puzzlemill.solver.nurikabe;

import org.jspecify.annotations.NullMarked;
