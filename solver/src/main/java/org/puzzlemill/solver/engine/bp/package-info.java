/** Belief propagation, Boolean and weighted. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.bp;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
