/** The first stage of reading: bytes become named streams. */
@NullMarked
package org.puzzlemill.formats.read.container;

import org.jspecify.annotations.NullMarked;
