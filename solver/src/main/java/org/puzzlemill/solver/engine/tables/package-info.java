/** Constraints that list what they allow. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.tables;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
