/** XML. */
@NullMarked
package org.puzzlemill.formats.read.layout.xml;

import org.jspecify.annotations.NullMarked;
