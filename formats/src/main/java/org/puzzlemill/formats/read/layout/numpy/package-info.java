/** NumPy's arrays and archives of arrays. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.numpy;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
