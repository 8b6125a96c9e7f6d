/** A Kafka broker in this process, for the commands and for the services' tests. */
@Internal
@NullMarked
package org.puzzlemill.broker;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
