/** Writes results and summaries. */
@Internal
@NullMarked
package org.puzzlemill.formats.write;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
