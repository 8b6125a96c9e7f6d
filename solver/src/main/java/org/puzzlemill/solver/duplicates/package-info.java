/** Which records repeat an earlier one, or one of another corpus. */
@Internal
@NullMarked
package org.puzzlemill.solver.duplicates;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
