/** A job's figures, for people and as JSON. */
@Internal
@NullMarked
package org.puzzlemill.formats.summary;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
