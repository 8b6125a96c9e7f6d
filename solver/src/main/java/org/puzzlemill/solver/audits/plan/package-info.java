/** Every audit, and which of them a run asks for. */
@Internal
@NullMarked
package org.puzzlemill.solver.audits.plan;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
