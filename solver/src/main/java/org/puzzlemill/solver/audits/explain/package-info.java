/** What is wrong with a puzzle or its stored solution, and how to fix it. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.explain;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
