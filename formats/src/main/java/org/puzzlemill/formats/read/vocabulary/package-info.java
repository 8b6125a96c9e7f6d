/** What a name or a text means by itself. The layouts and the roles both build on this. */
@NullMarked
package org.puzzlemill.formats.read.vocabulary;

import org.jspecify.annotations.NullMarked;
