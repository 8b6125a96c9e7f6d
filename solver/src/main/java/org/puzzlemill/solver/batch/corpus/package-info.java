/** The columns of a corpus, its rows and its statistics. */
@Internal
@NullMarked
package org.puzzlemill.solver.batch.corpus;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
