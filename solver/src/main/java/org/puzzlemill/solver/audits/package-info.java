/** The questions that can be asked about solved puzzles, and the making of new ones. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
