/** What reading and writing share. */
@NullMarked
package org.puzzlemill.formats;

import org.jspecify.annotations.NullMarked;
