/** JSON documents and JSON Lines. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.json;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
