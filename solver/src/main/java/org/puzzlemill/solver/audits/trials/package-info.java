/** Solves variations of a puzzle, for the audits and the generator. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.trials;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
