/** Turns a corpus into job batches. */
@NullMarked
package org.puzzlemill.ingest;

import org.jspecify.annotations.NullMarked;
