/** The second stage of reading: a stream becomes records of named fields. It knows no genre. */
@Internal
@NullMarked
package org.puzzlemill.formats.read.layout;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
