/** The values that each place has in some solution. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.candidates;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
