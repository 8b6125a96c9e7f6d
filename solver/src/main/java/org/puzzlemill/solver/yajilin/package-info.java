/** Yajilin: a loop around shaded cells that arrows count. */
@NullMarked
package org.puzzlemill.solver.yajilin;

import org.jspecify.annotations.NullMarked;
