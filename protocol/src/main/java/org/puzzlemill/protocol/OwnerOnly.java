package org.puzzlemill.protocol;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.slf4j.LoggerFactory;

/**
 * Keeps other users out of files and folders. On a system without POSIX permissions, such as
 * Windows, they inherit the rights of their folder.
 */
public final class OwnerOnly {
  private OwnerOnly() {}

  /** The attributes to create a file with, so that it is never open to others. */
  public static FileAttribute<?>[] fileAttributes(Path file) {
    return attributes(file, "rw-------");
  }

  /** Creates the folder and its parents where they are missing. An existing one stays as it is. */
  public static Path createFolders(Path folder) throws IOException {
    return Files.createDirectories(folder, attributes(folder, "rwx------"));
  }

  /**
   * Takes all rights to a file or folder from its group and from others, if it exists. Only its
   * owner may do that; anyone else is warned.
   */
  public static void restrict(Path path) throws IOException {
    if (!hasPermissions(path) || !Files.exists(path)) {
      return;
    }
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
    if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
      try {
        Files.setPosixFilePermissions(path, permissions);
      } catch (FileSystemException refused) {
        LoggerFactory.getLogger(OwnerOnly.class)
            .warn("{} stays open to other users, as its permissions cannot be changed.", path);
      }
    }
  }

  public static boolean hasPermissions(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static FileAttribute<?>[] attributes(Path path, String permissions) {
    return hasPermissions(path)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }
}
