/** Runs set beside each other: comparisons and sweeps. */
@NullMarked
package org.puzzlemill.formats.study;

import org.jspecify.annotations.NullMarked;
