/** Hitori: shading away the numbers that repeat. */
@NullMarked
package org.puzzlemill.solver.hitori;

import org.jspecify.annotations.NullMarked;
