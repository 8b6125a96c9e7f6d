/** How hard a puzzle is for a person. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.rate;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
