package org.puzzlemill.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.io.function.IOConsumer;

/** One file that a command reads. */
sealed interface Input permits LocalInput, BucketInput {
  /** What its records give as their source. */
  String source();

  /** Empty for a pipe, which can be read only once. */
  OptionalLong size();

  InputStream open() throws IOException;

  /** Gives a reader the bytes: those that were digested, if they have been. */
  void read(IOConsumer<InputStream> reader) throws IOException;

  /** Tells these bytes from any others; empty for a pipe. */
  Optional<byte[]> digest() throws IOException;

  /** Makes a pipe readable again, until the JVM ends. */
  default void keep() throws IOException {}

  default boolean isSameFile(Path other) throws IOException {
    return false;
  }
}
