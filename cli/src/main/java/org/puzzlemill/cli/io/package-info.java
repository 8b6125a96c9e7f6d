/** The commands' files and terminal. */
@Internal
@NullMarked
package org.puzzlemill.cli.io;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
