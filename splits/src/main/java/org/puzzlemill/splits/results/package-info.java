/** A run's results location: its owner, its parts and its manifest. */
@Internal
@NullMarked
package org.puzzlemill.splits.results;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
