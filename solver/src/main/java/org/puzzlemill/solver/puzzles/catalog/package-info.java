/** The list of genres, and the ways from a name, a text or bytes to one. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.catalog;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
