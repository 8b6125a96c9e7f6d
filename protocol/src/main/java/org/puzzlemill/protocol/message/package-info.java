/** The messages on the topics, and their binary form. */
@NullMarked
package org.puzzlemill.protocol.message;

import org.jspecify.annotations.NullMarked;
