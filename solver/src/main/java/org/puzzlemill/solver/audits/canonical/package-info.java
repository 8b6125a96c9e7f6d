/** A puzzle's least form under symmetry. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.canonical;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
