/** One class for each command or family of commands. */
@Internal
@NullMarked
package org.puzzlemill.cli.command;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
