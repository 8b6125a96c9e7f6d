/** Turns the files that people bring into records. Start at {@link CorpusReader}. */
@Internal
@NullMarked
package org.puzzlemill.formats.read;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
