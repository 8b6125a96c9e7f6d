/** The layers that genres share. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.layers;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
