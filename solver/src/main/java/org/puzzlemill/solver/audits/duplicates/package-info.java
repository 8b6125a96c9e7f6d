/** Puzzles that occur twice, or in another corpus. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.duplicates;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
