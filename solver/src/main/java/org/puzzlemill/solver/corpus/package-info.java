/** Records of a corpus, their batches, their results and the statistics over them. */
@NullMarked
package org.puzzlemill.solver.corpus;

import org.jspecify.annotations.NullMarked;
