/** How many solutions a puzzle has. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.count;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
