/** What the genres share whose answers are shaded cells, lamps, stars, lines or borders. */
@Internal
@NullMarked
package org.puzzlemill.solver.pencil;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
