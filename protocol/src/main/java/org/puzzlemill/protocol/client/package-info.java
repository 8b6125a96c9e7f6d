/** What services send their messages with, and hear of runs by. */
@Internal
@NullMarked
package org.puzzlemill.protocol.client;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
