/** The searches that are tried besides Sat4j. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.search;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
