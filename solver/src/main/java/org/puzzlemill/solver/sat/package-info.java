/** Clauses and the search over them. Knows no kind of puzzle. */
@Internal
@NullMarked
package org.puzzlemill.solver.sat;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
