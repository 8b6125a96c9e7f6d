/** The command line. Start at {@link Main}. */
@NullMarked
package org.puzzlemill.cli;

import org.jspecify.annotations.NullMarked;
