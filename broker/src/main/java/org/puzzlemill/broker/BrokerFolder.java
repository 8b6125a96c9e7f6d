package org.puzzlemill.broker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;
import org.puzzlemill.solver.batch.scratch.OwnerOnly;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The broker's folder, {@code kafka} in the data folder. A marker file, made first and deleted
 * last, tells a half-made or half-deleted one from a user's own folder of that name.
 */
record BrokerFolder(Path path) {
  private static final String NAME = "kafka";
  private static final String MARKER = ".puzzlemill";

  /** Kafka writes this file when it formats the folder. */
  private static final String FORMATTED = "meta.properties";

  /** Creates the folder if it is missing, and refuses one that holds anything but a broker. */
  static BrokerFolder open(Path dataFolder) throws IOException {
    Path path = dataFolder.resolve(NAME).toAbsolutePath();
    if (path.toString().contains(",")) {
      throw new BadInputException(
          "Kafka cannot keep its data under a path with a comma; name another folder with --data-dir");
    }
    BrokerFolder folder = new BrokerFolder(OwnerOnly.createFolders(path));
    if (findIn(dataFolder).isEmpty() && !folder.contents().isEmpty()) {
      throw new BadInputException(
          path + " holds files that are not the broker's; name another folder with --data-dir");
    }
    DataFolder.closeToOthers(path);
    Files.write(path.resolve(MARKER), new byte[0]);
    return folder;
  }

  static Optional<Path> findIn(Path dataFolder) {
    return Optional.of(dataFolder.resolve(NAME))
        .filter(path -> Stream.of(MARKER, FORMATTED).map(path::resolve).anyMatch(Files::exists));
  }

  boolean isFormatted() {
    return Files.exists(path.resolve(FORMATTED));
  }

  /** Deletes Kafka's files. */
  void clear() throws IOException {
    // Without this file the folder counts as new, so being killed halfway does no harm.
    Files.deleteIfExists(path.resolve(FORMATTED));
    for (Path entry : contents()) {
      Utils.delete(entry.toFile());
    }
  }

  void delete() throws IOException {
    clear();
    Utils.delete(path.toFile());
  }

  private List<Path> contents() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      return entries.filter(entry -> !entry.endsWith(MARKER)).toList();
    }
  }
}
