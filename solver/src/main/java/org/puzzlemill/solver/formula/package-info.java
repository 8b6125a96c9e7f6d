/** Propositional formulas over named variables. */
@NullMarked
package org.puzzlemill.solver.formula;

import org.jspecify.annotations.NullMarked;
