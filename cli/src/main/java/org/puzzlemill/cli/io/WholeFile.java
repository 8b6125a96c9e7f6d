package org.puzzlemill.cli.io;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.puzzlemill.solver.core.BadInputException;

/** A file that appears whole or not at all. A device or a pipe is written as it is. */
public final class WholeFile implements Closeable {
  private final Path target;
  private final Path draft;
  private final OutputStream stream;

  public WholeFile(Path path) throws IOException {
    check(path);
    boolean isDevice =
        Files.exists(path)
            && (!Files.isRegularFile(path) || path.toAbsolutePath().startsWith("/dev/stdout"));
    target = Files.exists(path) && !isDevice ? path.toRealPath() : path;
    draft =
        isDevice
            ? target
            : target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    stream = new FileOutputStream(draft.toFile(), isDevice);
    if (!isDevice) {
      draft.toFile().deleteOnExit();
    }
  }

  /** Fails now for a file that could not be written later. */
  static void check(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new BadInputException(path + " is a folder");
    }
    Path folder = path.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new NoSuchFileException(String.valueOf(path.getParent()));
    }
  }

  /** Empty for a device. */
  Optional<Path> folder() {
    return Optional.ofNullable(draft.equals(target) ? null : draft.toAbsolutePath().getParent());
  }

  /** The file that {@link #commit} puts in place, for a writer that needs a path. */
  public Path draft() {
    return draft;
  }

  OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.close();
    if (!draft.equals(target)) {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
    if (!draft.equals(target)) {
      Files.deleteIfExists(draft);
    }
  }
}
