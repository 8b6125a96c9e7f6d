/** The command line. Start at {@link Main}. */
@Internal
@NullMarked
package org.puzzlemill.cli;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
