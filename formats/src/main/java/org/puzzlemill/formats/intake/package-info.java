/** What is made of a corpus as it is read: the blocks of a job, or a description. */
@NullMarked
package org.puzzlemill.formats.intake;

import org.jspecify.annotations.NullMarked;
