/** The pieces from which readers and writers of puzzles are made. */
@Internal
@NullMarked
package org.puzzlemill.solver.puzzles.notation;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
