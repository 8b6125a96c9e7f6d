/** A model's answers, judged by the rules. */
@NullMarked
package org.puzzlemill.solver.grading;

import org.jspecify.annotations.NullMarked;
