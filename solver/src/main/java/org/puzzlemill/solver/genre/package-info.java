/** What a genre gives to the rest of the program. */
@Internal
@NullMarked
package org.puzzlemill.solver.genre;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
