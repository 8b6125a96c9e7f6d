/** Makes the puzzles of {@code generate}, and writes them. */
@Internal
@NullMarked
package org.puzzlemill.cli.generate;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
