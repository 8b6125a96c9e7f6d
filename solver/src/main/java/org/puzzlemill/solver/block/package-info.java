/** Batches as named, typed columns in primitive arrays, and their bytes. Knows no kind. */
@Internal
@NullMarked
package org.puzzlemill.solver.block;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
