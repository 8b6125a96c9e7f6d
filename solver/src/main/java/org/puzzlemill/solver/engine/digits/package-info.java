/**
 * Rules on digits that need no further variable, and a search for them that keeps a cell's
 * candidates in one word.
 */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.digits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
