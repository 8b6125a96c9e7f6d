/** The second stage of reading: a stream becomes records of named fields. It knows no genre. */
@NullMarked
package org.puzzlemill.formats.read.layout;

import org.jspecify.annotations.NullMarked;
