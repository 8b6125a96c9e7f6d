/**
 * Reads a stretch of a file by itself, and tells whether that gave what reading the whole file
 * would.
 */
@Internal
@NullMarked
package org.puzzlemill.formats.read.stretch;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
