/** The variables and factors on which every kind states its rules, and Boolean BP on them. */
@Internal
@NullMarked
package org.puzzlemill.solver.model;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
