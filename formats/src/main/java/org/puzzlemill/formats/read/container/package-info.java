/** The first stage of reading: bytes become named streams. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.container;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
