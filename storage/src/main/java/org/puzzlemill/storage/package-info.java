/** Shared folders and S3 behind one interface, and the list of those that a service may touch. */
@Internal
@NullMarked
package org.puzzlemill.storage;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
