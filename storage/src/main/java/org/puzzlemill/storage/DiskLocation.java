package org.puzzlemill.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.puzzlemill.formats.HiddenFiles;
import org.puzzlemill.solver.core.BadInputException;

/** An absolute path. Before each use, it is checked where its links and its {@code ..} lead. */
record DiskLocation(Path path, Locations allowed) implements Location {
  private static final int MOST_LINKS = 40;

  @Override
  public String address() {
    return path.toString();
  }

  @Override
  public Location child(String name) {
    return new DiskLocation(path.resolve(name), allowed);
  }

  @Override
  public List<String> ancestry() {
    return Stream.iterate(real(), Objects::nonNull, Path::getParent).map(Path::toString).toList();
  }

  private Path real() {
    return real(path, 0);
  }

  /** Where the system would end up, also if the last steps do not exist or cannot be entered. */
  private static Path real(Path path, int links) {
    Path parent = path.getParent();
    try {
      return path.toRealPath();
    } catch (IOException e) {
      if (parent == null || links > MOST_LINKS) {
        throw refused(path, "reached", e);
      }
    }
    Path next = real(parent, links).resolve(path.getFileName()).normalize();
    try {
      return Files.isSymbolicLink(next)
          ? real(next.resolveSibling(Files.readSymbolicLink(next)), links + 1)
          : next;
    } catch (IOException e) {
      throw refused(path, "reached", e);
    }
  }

  /** The path to use, which has no link in it. */
  private Path checked() {
    Path real = real();
    allowed.require(() -> new DiskLocation(real, allowed).ancestry(), address());
    return real;
  }

  @Override
  public void walk(String name, Predicate<Location> leftOut, Consumer<StoredFile> visitor) {
    walk(Path.of(name), List.of(), leftOut, visitor);
  }

  private void walk(
      Path name, List<Path> above, Predicate<Location> leftOut, Consumer<StoredFile> visitor) {
    Path real = checked();
    try {
      BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
      if (attributes.isRegularFile()) {
        real.getFileSystem().provider().checkAccess(real, AccessMode.READ);
        visitor.accept(new StoredFile(name.toString(), this, stamp(attributes)));
      } else if (!attributes.isDirectory()) {
        throw new BadInputException(name + " is no regular file, so it cannot be read by splits");
      } else if (above.stream().noneMatch(folder -> folder.startsWith(real))) {
        List<Path> here = Stream.concat(above.stream(), Stream.of(real)).toList();
        for (Path entry : entries(real)) {
          DiskLocation next = new DiskLocation(path.resolve(entry), allowed);
          if (!HiddenFiles.isHidden(entry.toString()) && !leftOut.test(next)) {
            next.walk(name.resolve(entry), here, leftOut, visitor);
          }
        }
      }
    } catch (NoSuchFileException e) {
      throw StorageException.missing(name.toString());
    } catch (IOException e) {
      throw refused(name, "read", e);
    }
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(Path::getFileName).sorted().toList();
    }
  }

  private static Stamp stamp(BasicFileAttributes file) {
    return new Stamp(file.size(), file.lastModifiedTime().toString());
  }

  @Override
  public Map<String, Long> sizes() {
    Path folder = checked();
    Map<String, Long> sizes = new TreeMap<>();
    try {
      for (Path entry : Files.isDirectory(folder) ? entries(folder) : List.<Path>of()) {
        sizes.put(entry.toString(), folder.resolve(entry).toFile().length());
      }
      return sizes;
    } catch (IOException e) {
      throw refused(path, "listed", e);
    }
  }

  @Override
  public InputStream open(Stamp stamp, long from, long to) {
    Path real = checked();
    requireUnchanged(real, stamp);
    FileChannel channel = reading(() -> FileChannel.open(real, READ, NOFOLLOW_LINKS));
    return new RangeStream(from, to) {
      @Override
      int readAt(long position, byte[] into, int start, int length) {
        int count = reading(() -> channel.read(ByteBuffer.wrap(into, start, length), position));
        if (count < 0) {
          throw StorageException.changed(address());
        }
        return count;
      }

      /** A writer changes a file's time, so the bytes are good if that is still the same. */
      @Override
      public void close() throws IOException {
        channel.close();
        requireUnchanged(real, stamp);
      }
    };
  }

  private void requireUnchanged(Path real, Stamp stamp) {
    if (!stamp(reading(() -> Files.readAttributes(real, BasicFileAttributes.class)))
        .equals(stamp)) {
      throw StorageException.changed(address());
    }
  }

  private <T> T reading(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (NoSuchFileException e) {
      throw StorageException.gone(address());
    } catch (IOException e) {
      throw refused(path, "read", e);
    }
  }

  @Override
  public Optional<byte[]> read() {
    Path real = checked();
    try {
      return Files.isRegularFile(real) ? Optional.of(Files.readAllBytes(real)) : Optional.empty();
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw refused(path, "read", e);
    }
  }

  @Override
  public NewFile create() {
    return create((draft, target) -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
  }

  /** The draft is a hidden file beside its place. A killed process leaves it there. */
  private NewFile create(IOBiConsumer<Path, Path> putInPlace) {
    Path target = place();
    Path folder = requireNonNull(target.getParent());
    String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folder.resolve("." + target.getFileName() + "." + random + ".draft");
    try {
      Files.createDirectories(folder);
      FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE);
      IORunnable commit =
          () -> {
            channel.force(true);
            channel.close();
            putInPlace.accept(draft, target);
            sync(folder);
          };
      return new NewFile(channel, commit, () -> Files.deleteIfExists(draft), this::unwritable);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** For changing the folder's own entry, and never what a link there leads to. */
  private Path place() {
    return new DiskLocation(requireNonNull(path.getParent()), allowed)
        .checked()
        .resolve(path.getFileName());
  }

  private static void sync(Path folder) {
    try (FileChannel entries = FileChannel.open(folder, READ)) {
      entries.force(true);
    } catch (IOException e) {
      // Windows and some network file systems cannot open a folder, and need not.
    }
  }

  @Override
  public boolean writeIfAbsent(byte[] content) {
    try (NewFile file = create(DiskLocation::putIfAbsent)) {
      file.stream().write(content, 0, content.length);
      file.commit();
      return true;
    } catch (StorageException e) {
      if (e.getCause() instanceof FileAlreadyExistsException
          && Files.exists(path, NOFOLLOW_LINKS)) {
        return false;
      }
      throw e;
    }
  }

  /** Of two processes only one can make a link. A move merely looks first, so it is second best. */
  private static void putIfAbsent(Path draft, Path target) throws IOException {
    try {
      Files.createLink(target, draft);
    } catch (UnsupportedOperationException | FileSystemException noLink) {
      Files.move(draft, target);
    }
  }

  @Override
  public void delete() {
    try {
      Files.deleteIfExists(place());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private StorageException unwritable(IOException cause) {
    return refused(requireNonNull(path.getParent()), "written", cause);
  }

  private static StorageException refused(Path path, String done, IOException cause) {
    String reason =
        cause instanceof AccessDeniedException
            ? "permission denied"
            : cause instanceof FileAlreadyExistsException
                ? "it is not a folder"
                : cause instanceof FileSystemException known
                    ? known.getReason()
                    : cause.getMessage();
    return new StorageException(
        StorageException.Trouble.REFUSED,
        path + " cannot be " + done + ": " + requireNonNullElse(reason, cause.toString()),
        cause);
  }
}
