/** Turns job batches into result batches. */
@Internal
@NullMarked
package org.puzzlemill.worker;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
