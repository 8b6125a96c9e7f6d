/** Belief propagation and its factors. Knows no kind of puzzle. */
@NullMarked
package org.puzzlemill.solver.bp;

import org.jspecify.annotations.NullMarked;
