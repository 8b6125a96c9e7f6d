/**
 * Slitherlink: one loop along the grid's edges, which passes each clue on as many sides as it says.
 */
@NullMarked
package org.puzzlemill.solver.slitherlink;

import org.jspecify.annotations.NullMarked;
