package org.puzzlemill.broker;

import java.io.Closeable;

/** A running Kafka broker. */
public sealed interface Broker extends Closeable permits EmbeddedBroker, OwnersBroker {
  /** The host and port that clients connect to. */
  String address();
}
