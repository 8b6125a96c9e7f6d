/** SAT solvers that are other programs. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.outside;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
