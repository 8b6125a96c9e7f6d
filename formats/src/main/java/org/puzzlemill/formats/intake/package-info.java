/** What is made of a corpus as it is read: the blocks of a job, or a description. */
@Internal
@NullMarked
package org.puzzlemill.formats.intake;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
