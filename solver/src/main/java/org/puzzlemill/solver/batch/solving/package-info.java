/** Gives every row of a block its verdict. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.solving;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
