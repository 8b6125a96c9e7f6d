/** Parquet files, page by page. parquet-java decodes the metadata and the values. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout.parquet;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
