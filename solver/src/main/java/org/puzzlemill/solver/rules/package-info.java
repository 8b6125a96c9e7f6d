/** The way of any kind of puzzle that can state its rules as clauses. */
@Internal
@NullMarked
package org.puzzlemill.solver.rules;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
