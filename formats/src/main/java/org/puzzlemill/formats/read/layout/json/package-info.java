/** JSON documents and JSON Lines. */
@NullMarked
package org.puzzlemill.formats.read.layout.json;

import org.jspecify.annotations.NullMarked;
