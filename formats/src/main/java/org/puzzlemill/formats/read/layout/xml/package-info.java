/** XML. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.xml;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
