/** Temporary files that do not outlast their process. */
@Internal
@NullMarked
package org.puzzlemill.solver.scratch;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
