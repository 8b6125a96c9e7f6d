/** A Kafka broker in this process, for the commands and for the services' tests. */
@NullMarked
package org.puzzlemill.broker;

import org.jspecify.annotations.NullMarked;
