/** A job's figures, for people and as JSON. */
@NullMarked
package org.puzzlemill.formats.summary;

import org.jspecify.annotations.NullMarked;
