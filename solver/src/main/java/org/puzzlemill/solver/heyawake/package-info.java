/** Heyawake: shaded cells in rooms. */
@NullMarked
package org.puzzlemill.solver.heyawake;

import org.jspecify.annotations.NullMarked;
