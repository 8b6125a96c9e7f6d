/** The commands' files and terminal. */
@NullMarked
package org.puzzlemill.cli.io;

import org.jspecify.annotations.NullMarked;
