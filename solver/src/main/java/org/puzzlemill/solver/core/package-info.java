/** The vocabulary that every kind and every stage shares: puzzles, settings and results. */
@NullMarked
package org.puzzlemill.solver.core;

import org.jspecify.annotations.NullMarked;
