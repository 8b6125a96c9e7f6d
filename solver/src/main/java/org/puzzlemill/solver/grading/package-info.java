/** A model's answers, judged by the rules. */
@Internal
@NullMarked
package org.puzzlemill.solver.grading;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
