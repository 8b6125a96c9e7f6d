/** The list of the genres. */
@NullMarked
package org.puzzlemill.solver.registry;

import org.jspecify.annotations.NullMarked;
