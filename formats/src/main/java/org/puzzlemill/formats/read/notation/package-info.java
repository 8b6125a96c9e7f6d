/** The last stage of reading: a record goes to the notation of its genre. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.notation;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
