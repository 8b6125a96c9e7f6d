/** Temporary files. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.scratch;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
