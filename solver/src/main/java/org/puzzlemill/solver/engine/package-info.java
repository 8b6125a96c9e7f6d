/**
 * What the stages of any kind share while a batch is being solved. Not part of the library's API.
 */
@NullMarked
package org.puzzlemill.solver.engine;

import org.jspecify.annotations.NullMarked;
