/** NumPy's arrays and archives of arrays. */
@NullMarked
package org.puzzlemill.formats.read.layout.numpy;

import org.jspecify.annotations.NullMarked;
