/** One puzzle's way through BP, the searches and Sat4j. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.stages;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
