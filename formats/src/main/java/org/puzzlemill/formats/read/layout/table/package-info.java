/** Tables with a record to each row. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.table;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
