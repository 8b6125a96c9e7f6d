/** The geometry of rectangular boards. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.lattice;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
