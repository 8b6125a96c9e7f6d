/**
 * The third stage of reading: which field is the puzzle, the solution, the label, the kind or a
 * rule.
 */
@Internal
@NullMarked
package org.puzzlemill.formats.read.roles;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
