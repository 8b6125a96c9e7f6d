/** What the reader and the writers of Parquet share: a schema, and a row of it as bytes. */
@Internal
@NullMarked
package org.puzzlemill.formats.parquet;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
