/** Belief propagation and its factors. Knows no kind of puzzle. */
@Internal
@NullMarked
package org.puzzlemill.solver.bp;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
