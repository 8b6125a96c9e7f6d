/** The choice between vector code and its plain twin. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.vectors;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
