package org.puzzlemill.solver.batch.scratch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * A hidden file or folder that is deleted when it is closed or the JVM exits. If the process is
 * killed, {@link #clearAbandoned} in another process deletes it.
 *
 * <pre>
 *   .puzzlemill-ID.lock    empty; made first, deleted last, and locked while the process lives
 *   .puzzlemill-ID.part    the file or folder
 * </pre>
 *
 * <p>A lock, unlike a process id, means the same in every container. It has a file of its own, as a
 * process loses its locks on a file whenever any part of it, such as SQLite, closes that file.
 */
public final class TemporaryPath implements Closeable {
  private static final String PREFIX = ".puzzlemill-";
  private static final String LOCK = ".lock";
  private static final String PART = ".part";

  /** All that one may leave, in the order of deleting. The journal is SQLite's. */
  private static final List<String> ENDINGS = List.of(PART + "-journal", PART, LOCK);

  /** The stems of this process. To open one of their lock files would release its lock. */
  private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

  private final Path parent;

  /** The name without an ending. */
  private final String stem = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());

  private final FileChannel lock;

  private interface Creation {
    void create(Path path) throws IOException;
  }

  private TemporaryPath(Path parent) throws IOException {
    this.parent = parent;
    OWN.add(stem);
    lock =
        FileChannel.open(lockFile(), Set.of(CREATE_NEW, WRITE), OwnerOnly.fileAttributes(parent));
    lockFile().toFile().deleteOnExit();
    path().toFile().deleteOnExit();
    try {
      lock.lock();
    } catch (IOException e) {
      // Where there are no locks, no other process can take this path for abandoned either.
    }
  }

  /** An empty file that only its owner can read. */
  static TemporaryPath privateFile(Path parent) throws IOException {
    return file(parent, OwnerOnly.fileAttributes(parent));
  }

  /** An empty folder that only its owner can enter. */
  static TemporaryPath privateFolder(Path parent) throws IOException {
    return create(parent, path -> Files.createDirectory(path, OwnerOnly.folderAttributes(parent)));
  }

  /** An empty file with these attributes. */
  public static TemporaryPath file(Path parent, FileAttribute<?>... attributes) throws IOException {
    return create(parent, path -> Files.createFile(path, attributes));
  }

  private static TemporaryPath create(Path parent, Creation creation) throws IOException {
    clearAbandoned(parent);
    TemporaryPath made = new TemporaryPath(parent);
    // Another process may have cleared the lock file in the moment before it was locked.
    while (!Files.exists(made.lockFile())) {
      made.close();
      made = new TemporaryPath(parent);
    }
    try {
      creation.create(made.path());
      return made;
    } catch (IOException e) {
      made.close();
      throw e;
    }
  }

  public Path path() {
    return parent.resolve(stem + PART);
  }

  private Path lockFile() {
    return parent.resolve(stem + LOCK);
  }

  /** Deletes what processes that have ended left in a folder, as far as this user may. */
  static synchronized void clearAbandoned(Path parent) {
    String[] names = parent.toFile().list();
    if (names == null) {
      return; // A folder may take files without showing them.
    }
    for (String name : names) {
      if (name.startsWith(PREFIX) && (name.endsWith(LOCK) || name.endsWith(PART))) {
        clearIfAbandoned(parent, name.substring(0, name.lastIndexOf('.')));
      }
    }
  }

  private static void clearIfAbandoned(Path parent, String stem) {
    if (OWN.contains(stem)) {
      return;
    }
    Path lockFile = parent.resolve(stem + LOCK);
    try {
      if (Files.notExists(lockFile, NOFOLLOW_LINKS)) {
        // The JVM's exit deletes the lock file, but not a folder that still holds something.
        clear(parent, stem);
      } else if (Files.isRegularFile(lockFile, NOFOLLOW_LINKS)) {
        try (FileChannel channel = FileChannel.open(lockFile, READ)) {
          if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
            clear(parent, stem);
          }
        }
      }
    } catch (IOException | UncheckedIOException e) {
      // It is gone already, or another user's to clear.
    }
  }

  /**
   * Another user's folder is left alone: its owner could swap a part of it for a link meanwhile.
   */
  private static void clear(Path parent, String stem) throws IOException {
    Path part = parent.resolve(stem + PART);
    if (Files.isDirectory(part, NOFOLLOW_LINKS)) {
      try (TemporaryPath own = new TemporaryPath(parent)) {
        if (!Files.getOwner(part, NOFOLLOW_LINKS).equals(Files.getOwner(own.lockFile()))) {
          return;
        }
      }
      empty(part);
    }
    delete(parent, stem);
  }

  private static void empty(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path each : tree.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(each);
      }
    }
  }

  private static void delete(Path parent, String stem) throws IOException {
    for (String ending : ENDINGS) {
      Files.deleteIfExists(parent.resolve(stem + ending));
    }
  }

  /** Deletes the file or folder, unless it has been moved away. */
  @Override
  public void close() throws IOException {
    try (lock) {
      if (Files.isDirectory(path(), NOFOLLOW_LINKS)) {
        empty(path());
      }
      delete(parent, stem);
    } finally {
      OWN.remove(stem);
    }
  }
}
