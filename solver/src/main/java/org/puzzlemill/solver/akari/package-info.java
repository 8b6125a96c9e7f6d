/** Akari: lamps that light every white cell. */
@NullMarked
package org.puzzlemill.solver.akari;

import org.jspecify.annotations.NullMarked;
