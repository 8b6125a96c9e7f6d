/** Shikaku: rectangles of given areas. */
@NullMarked
package org.puzzlemill.solver.shikaku;

import org.jspecify.annotations.NullMarked;
