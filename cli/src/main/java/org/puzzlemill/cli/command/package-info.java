/** One class for each command or family of commands. */
@NullMarked
package org.puzzlemill.cli.command;

import org.jspecify.annotations.NullMarked;
