package org.puzzlemill.broker;

import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.scratch.OwnerOnly;
import org.slf4j.LoggerFactory;

/**
 * Keeps other users out of a data folder. The folder itself is closed to them only if it serves
 * Puzzlemill alone, which a home folder, {@code /tmp} or a Kubernetes volume does not. Each of
 * Puzzlemill's files and folders in it is therefore private by itself.
 */
final class DataFolder {
  private static final List<String> FILES =
      List.of(
          "store.db",
          "store.db-wal",
          "store.db-shm",
          "store.db-journal",
          "store.lock",
          "kafka.lock");

  private DataFolder() {}

  /**
   * Restricts Puzzlemill's files in a folder, and the folder if it has no other use.
   *
   * @param ownFile a file that this user has made, whose owner the folder's is compared with
   */
  static void restrict(Path folder, Path ownFile) throws IOException {
    List<Path> own =
        Stream.concat(FILES.stream().map(folder::resolve), BrokerFolder.findIn(folder).stream())
            .toList();
    for (Path entry : own) {
      closeToOthers(entry);
    }
    if (!isShared(folder, ownFile) && holdsOnly(folder, own)) {
      closeToOthers(folder);
    }
  }

  /**
   * Takes all rights to a file or folder from its group and from others, if it exists. Only its
   * owner may do that; anyone else is warned.
   */
  static void closeToOthers(Path path) throws IOException {
    if (!OwnerOnly.hasPermissions(path) || !Files.exists(path)) {
      return;
    }
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
    if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
      try {
        Files.setPosixFilePermissions(path, permissions);
      } catch (FileSystemException refused) {
        LoggerFactory.getLogger(DataFolder.class)
            .warn("{} stays open to other users, as its permissions cannot be changed.", path);
      }
    }
  }

  private static boolean holdsOnly(Path folder, List<Path> own) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.allMatch(own::contains);
    }
  }

  /** Whether the folder belongs to another user, or anyone may write to it. */
  private static boolean isShared(Path folder, Path ownFile) throws IOException {
    return !Files.getOwner(folder).equals(Files.getOwner(ownFile))
        || (OwnerOnly.hasPermissions(folder)
            && Files.getPosixFilePermissions(folder).contains(OTHERS_WRITE));
  }
}
