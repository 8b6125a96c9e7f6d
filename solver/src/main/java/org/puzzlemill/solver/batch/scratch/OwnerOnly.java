package org.puzzlemill.solver.batch.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Creates files and folders that only their owner can use. On a system without POSIX permissions,
 * such as Windows, they inherit the rights of their folder.
 */
public final class OwnerOnly {
  private OwnerOnly() {}

  /** The attributes to create a file with, so that it is never open to others. */
  public static FileAttribute<?>[] fileAttributes(Path file) {
    return attributes(file, "rw-------");
  }

  static FileAttribute<?>[] folderAttributes(Path folder) {
    return attributes(folder, "rwx------");
  }

  /** Creates the folder and its parents where they are missing. An existing one stays as it is. */
  public static Path createFolders(Path folder) throws IOException {
    return Files.createDirectories(folder, folderAttributes(folder));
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
