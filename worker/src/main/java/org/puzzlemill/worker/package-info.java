/** Turns job batches into result batches. */
@NullMarked
package org.puzzlemill.worker;

import org.jspecify.annotations.NullMarked;
