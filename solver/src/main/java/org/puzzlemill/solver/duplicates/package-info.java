/** Which records repeat an earlier one, or one of another corpus. */
@NullMarked
package org.puzzlemill.solver.duplicates;

import org.jspecify.annotations.NullMarked;
