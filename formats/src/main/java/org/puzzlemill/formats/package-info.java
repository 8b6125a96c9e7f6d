/** What reading and writing share. */
@Internal
@NullMarked
package org.puzzlemill.formats;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
