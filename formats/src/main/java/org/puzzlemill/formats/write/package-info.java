/** Writes results and summaries. */
@NullMarked
package org.puzzlemill.formats.write;

import org.jspecify.annotations.NullMarked;
