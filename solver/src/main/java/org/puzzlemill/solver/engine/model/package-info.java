/** Variables and constraints, and their propagation. */
@Internal
@NullMarked
package org.puzzlemill.solver.engine.model;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
