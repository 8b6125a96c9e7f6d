/** Conditions on columns, and the rows that they choose. */
@NullMarked
package org.puzzlemill.formats.select;

import org.jspecify.annotations.NullMarked;
