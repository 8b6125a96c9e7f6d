/** The whole pipeline in one process, and the ways to reach stored runs. */
@Internal
@NullMarked
package org.puzzlemill.cli.pipeline;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
