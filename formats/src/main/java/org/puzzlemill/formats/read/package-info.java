/** Turns the files that people bring into records. Start at {@link CorpusReader}. */
@NullMarked
package org.puzzlemill.formats.read;

import org.jspecify.annotations.NullMarked;
