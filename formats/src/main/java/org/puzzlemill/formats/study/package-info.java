/** Runs set beside each other: comparisons and sweeps. */
@Internal
@NullMarked
package org.puzzlemill.formats.study;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
