/** Turns a request into a run by splits, or finds the run that it already is. */
@Internal
@NullMarked
package org.puzzlemill.splits.submit;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
