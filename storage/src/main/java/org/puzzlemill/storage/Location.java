package org.puzzlemill.storage;

import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A file or a folder, on a disk or in a bucket. It need not exist. Every failure is a {@link
 * StorageException}, also those of its streams. Safe for all threads.
 */
public sealed interface Location permits DiskLocation, S3Location {
  /** Whether a user's text names a place in a bucket. */
  static boolean isInBucket(String text) {
    return text.regionMatches(true, 0, "s3://", 0, 5);
  }

  /** The same for every process: an absolute path, or {@code s3://bucket/key}. */
  String address();

  Location child(String name);

  /** Its address once all links are followed, and then those of the folders above that. */
  List<String> ancestry();

  /** Whether another location is this one or lies below it, wherever links lead. */
  default boolean contains(Location other) {
    return other.ancestry().contains(ancestry().get(0));
  }

  /**
   * The file itself, or else the files below the folder in the order of their names, without hidden
   * ones and without those in {@code leftOut}.
   *
   * @param name what the user calls this location; the files' names start with it
   */
  void walk(String name, Predicate<Location> leftOut, Consumer<StoredFile> visitor);

  /** The size of each file that lies directly in the folder, by its name. None if it is missing. */
  Map<String, Long> sizes();

  /** Some bytes of the file, which must still be this version of it. */
  InputStream open(Stamp stamp, long from, long to);

  /** All of a file, if it exists. */
  Optional<byte[]> read();

  /** Begins a file, which takes this place only when it is whole. Its folder is made if need be. */
  NewFile create();

  /** Writes a file unless it exists, and says whether it has. */
  boolean writeIfAbsent(byte[] content);

  /** Deletes a file, if it exists. */
  void delete();

  default void write(byte[] content) {
    try (NewFile file = create()) {
      file.stream().write(content, 0, content.length);
      file.commit();
    }
  }
}
