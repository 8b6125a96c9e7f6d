/** Whether the words around a puzzle say more than the standard rules of its genre. */
@Internal
@NullMarked
package org.puzzlemill.solver.prose;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
