/**
 * What the stages of any kind share while a batch is being solved. Not part of the library's API.
 */
@Internal
@NullMarked
package org.puzzlemill.solver.engine;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
