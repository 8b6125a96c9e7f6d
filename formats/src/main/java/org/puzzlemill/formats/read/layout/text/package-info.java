/** Texts in which puzzles stand by themselves: lines, grids, boards and sections. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.text;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
