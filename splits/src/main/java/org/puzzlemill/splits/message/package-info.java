/** The jobs and reports of runs by splits. */
@Internal
@NullMarked
package org.puzzlemill.splits.message;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
