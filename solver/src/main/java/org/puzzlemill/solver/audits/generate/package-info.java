/** Makes puzzles. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.generate;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
