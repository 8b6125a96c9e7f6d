/** What the services agree on: topics, and the Kafka settings that keep work from being lost. */
@Internal
@NullMarked
package org.puzzlemill.protocol;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
