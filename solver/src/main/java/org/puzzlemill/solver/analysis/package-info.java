/** What a run may ask beyond verdicts, and the columns that follow from what it asks. */
@Internal
@NullMarked
package org.puzzlemill.solver.analysis;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
