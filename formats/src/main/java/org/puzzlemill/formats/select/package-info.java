/** Conditions on columns, and the rows that they choose. */
@Internal
@NullMarked
package org.puzzlemill.formats.select;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
