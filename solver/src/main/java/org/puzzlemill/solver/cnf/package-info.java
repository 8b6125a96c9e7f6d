/** Clauses as they come from a DIMACS file. */
@NullMarked
package org.puzzlemill.solver.cnf;

import org.jspecify.annotations.NullMarked;
