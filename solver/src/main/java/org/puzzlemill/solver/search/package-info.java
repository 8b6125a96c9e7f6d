/** The searches that work on any model, between BP and Sat4j. Knows no kind of puzzle. */
@Internal
@NullMarked
package org.puzzlemill.solver.search;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
