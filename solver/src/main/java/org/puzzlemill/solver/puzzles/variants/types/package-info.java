/** The types of constraint, one to a class. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.variants.types;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
