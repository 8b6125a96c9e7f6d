/** Tables with a record to each row. */
@NullMarked
package org.puzzlemill.formats.read.layout.table;

import org.jspecify.annotations.NullMarked;
