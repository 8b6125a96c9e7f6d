/** A block's way through the engines and the analyses. */
@NullMarked
package org.puzzlemill.solver.pipeline;

import org.jspecify.annotations.NullMarked;
