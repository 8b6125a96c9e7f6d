/** A block's way through the engines and the analyses. */
@Internal
@NullMarked
package org.puzzlemill.solver.pipeline;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
