/** The global constraints. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.constraints;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
