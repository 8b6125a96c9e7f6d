/** The list of the genres. */
@Internal
@NullMarked
package org.puzzlemill.solver.registry;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
