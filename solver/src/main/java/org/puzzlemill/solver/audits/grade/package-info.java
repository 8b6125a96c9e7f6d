/** Whether an answer is right. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.grade;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
