/** What the stages report, and the verdict that follows from it. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.evidence;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
