package org.puzzlemill.cli.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.scratch.OwnerOnly;

/**
 * Who may use a file that is about to be replaced.
 *
 * @param old null for a new file, or on a system without such permissions
 * @param isPrivate whether even a new file is its writer's alone
 */
record Access(@Nullable PosixFileAttributes old, boolean isPrivate) {
  /** Nothing is taken over from the old file. */
  static final Access OWNER_ONLY = new Access(null, true);

  static Access to(Path file) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return new Access(view != null && Files.exists(file) ? view.readAttributes() : null, false);
  }

  /** What the replacement is made with: it is its writer's alone until it is whole. */
  FileAttribute<?>[] whileWriting(Path file) {
    return old != null || isPrivate ? OwnerOnly.fileAttributes(file) : new FileAttribute<?>[0];
  }

  /** Passes on as much as the system allows. Another group does not get the old one's rights. */
  void grant(Path replacement) throws IOException {
    if (old == null) {
      return;
    }
    var view = Files.getFileAttributeView(replacement, PosixFileAttributeView.class);
    Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
    if (!isAllowed(() -> view.setGroup(old.group()))) {
      permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
    }
    isAllowed(() -> view.setPermissions(permissions));
    isAllowed(() -> view.setOwner(old.owner()));
  }

  private static boolean isAllowed(IORunnable change) throws IOException {
    try {
      change.run();
      return true;
    } catch (FileSystemException refused) {
      return false;
    }
  }
}
