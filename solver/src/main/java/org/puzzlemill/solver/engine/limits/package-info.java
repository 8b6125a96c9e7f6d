/** The time and the memory that a puzzle may take. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.limits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
