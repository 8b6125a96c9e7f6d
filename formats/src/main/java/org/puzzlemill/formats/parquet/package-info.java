/** What the reader and the writers of Parquet share: a schema, and a row of it as bytes. */
@NullMarked
package org.puzzlemill.formats.parquet;

import org.jspecify.annotations.NullMarked;
