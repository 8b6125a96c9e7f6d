package org.puzzlemill.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file that lasts no longer than its process, or else until the next draft in its folder.
 *
 * <pre>
 *   .puzzlemill-ID.lock    empty; made first, deleted last, and locked while the process lives
 *   .puzzlemill-ID.part    the draft
 * </pre>
 *
 * <p>A lock, unlike a process id, means the same in every container. It has a file of its own, as a
 * process loses its locks on a file whenever any part of it, such as SQLite, closes that file.
 */
final class Draft implements Closeable {
  private static final String PREFIX = ".puzzlemill-";
  private static final String LOCK = ".lock";
  private static final String PART = ".part";

  /** All that a draft may leave, in the order of deleting. The journal is SQLite's. */
  private static final List<String> ENDINGS = List.of(PART + "-journal", PART, LOCK);

  /** The lock files of this process, by name: to look at one would release it. */
  private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

  private final Path lockFile;
  private final FileChannel lock;

  private Draft(Path target) throws IOException {
    String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + LOCK;
    OWN.add(name);
    lockFile = target.resolveSibling(name);
    lock = FileChannel.open(lockFile, CREATE_NEW, WRITE);
    lockFile.toFile().deleteOnExit();
    path().toFile().deleteOnExit();
    try {
      lock.lock();
    } catch (IOException e) {
      // Where there are no locks, no other process can take this draft for abandoned either.
    }
  }

  /** Makes an empty draft, after deleting the abandoned ones of its folder. */
  static Draft beside(Path target, FileAttribute<?>... attributes) throws IOException {
    clearAbandoned(target.resolveSibling("."));
    Draft draft = new Draft(target);
    // Another process may have cleared the lock file in the moment before it was locked.
    while (!Files.exists(draft.lockFile)) {
      draft.close();
      draft = new Draft(target);
    }
    try {
      Files.createFile(draft.path(), attributes);
      return draft;
    } catch (IOException e) {
      draft.close();
      throw e;
    }
  }

  Path path() {
    return sibling(lockFile, PART);
  }

  private static synchronized void clearAbandoned(Path folder) {
    try (DirectoryStream<Path> lockFiles = Files.newDirectoryStream(folder, Draft::isAnothers)) {
      lockFiles.forEach(Draft::clearIfAbandoned);
    } catch (IOException | DirectoryIteratorException e) {
      // A folder may take files without showing them.
    }
  }

  private static boolean isAnothers(Path file) {
    String name = file.getFileName().toString();
    return name.startsWith(PREFIX)
        && name.endsWith(LOCK)
        && !OWN.contains(name)
        && Files.isRegularFile(file, NOFOLLOW_LINKS);
  }

  private static void clearIfAbandoned(Path lockFile) {
    try (FileChannel channel = FileChannel.open(lockFile, READ)) {
      if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
        delete(lockFile);
      }
    } catch (IOException e) {
      // It is gone already, or another user's to clear.
    }
  }

  private static void delete(Path lockFile) throws IOException {
    for (String ending : ENDINGS) {
      Files.deleteIfExists(sibling(lockFile, ending));
    }
  }

  private static Path sibling(Path lockFile, String ending) {
    return lockFile.resolveSibling(lockFile.getFileName().toString().replace(LOCK, ending));
  }

  /** Deletes the draft, unless it has been moved away. */
  @Override
  public void close() throws IOException {
    try (lock) {
      delete(lockFile);
    } finally {
      OWN.remove(lockFile.getFileName().toString());
    }
  }
}
