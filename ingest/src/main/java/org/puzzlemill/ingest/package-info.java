/** Turns a corpus into job batches. */
@Internal
@NullMarked
package org.puzzlemill.ingest;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
