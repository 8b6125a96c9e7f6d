/** What a genre gives to the rest of the program. */
@NullMarked
package org.puzzlemill.solver.genre;

import org.jspecify.annotations.NullMarked;
