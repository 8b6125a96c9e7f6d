/** Clauses and the search over them. Knows no kind of puzzle. */
@NullMarked
package org.puzzlemill.solver.sat;

import org.jspecify.annotations.NullMarked;
