/** Writes Parquet to a plain stream. parquet-java encodes the metadata and the values. */
@NullMarked
package org.puzzlemill.formats.write.parquet;

import org.jspecify.annotations.NullMarked;
