/** Clauses, and Sat4j with propagators inside it. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.sat;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
