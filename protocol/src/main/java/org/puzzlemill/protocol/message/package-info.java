/** The messages on the topics, and their binary form. */
@Internal
@NullMarked
package org.puzzlemill.protocol.message;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
