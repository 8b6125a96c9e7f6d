/** Constraint solving, with no genre in it. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
