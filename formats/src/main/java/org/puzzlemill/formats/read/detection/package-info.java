/** Tells a text's encoding and its layout from its first bytes. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.detection;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
