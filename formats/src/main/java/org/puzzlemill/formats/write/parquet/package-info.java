/** Writes Parquet to a plain stream. parquet-java encodes the metadata and the values. */
@Internal
@NullMarked
package org.puzzlemill.formats.write.parquet;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
