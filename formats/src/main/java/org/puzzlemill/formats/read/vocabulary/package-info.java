/** What a name or a text means by itself. The layouts and the roles both build on this. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.vocabulary;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
