package org.puzzlemill.cli.io;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.scratch.TemporaryPath;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * A file that appears whole or not at all, and is no more open to others than the one it replaces.
 * A device or a pipe is written as it is. An ending such as {@code .gz} compresses the stream.
 */
public final class WholeFile implements Closeable {
  private final Path target;
  private final Access access;
  private final @Nullable TemporaryPath draft;
  private final OutputStream bytes;
  private final OutputStream stream;

  public WholeFile(Path path) throws IOException {
    this(path, false);
  }

  /** A file that only its owner can read, whoever could read the one that it replaces. */
  public static WholeFile ownerOnly(Path path) throws IOException {
    return new WholeFile(path, true);
  }

  private WholeFile(Path path, boolean isPrivate) throws IOException {
    check(path);
    boolean isDevice =
        Files.exists(path)
            && (!Files.isRegularFile(path) || path.toAbsolutePath().startsWith("/dev/stdout"));
    target = Files.exists(path) && !isDevice ? path.toRealPath() : path.toAbsolutePath();
    access = isPrivate ? Access.OWNER_ONLY : Access.to(target);
    try {
      draft =
          isDevice
              ? null
              : TemporaryPath.file(target.resolveSibling("."), access.whileWriting(target));
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString());
    }
    bytes = new FileOutputStream(draft().toFile(), true);
    stream =
        isDevice && isTerminal(path) ? Screen.before(bytes) : new FileName(path).compressing(bytes);
  }

  private static boolean isTerminal(Path device) throws IOException {
    return device.toFile().getCanonicalPath().matches("/dev/(pts/|tty).*");
  }

  /** Fails now for a file that could not be written later. */
  static void check(Path path) throws IOException {
    if (path.startsWith("s3:")) {
      throw new BadInputException(
          "a file cannot be written to a bucket; run and submit write parts there with --results");
    }
    if (Files.isDirectory(path)) {
      throw new BadInputException(path + " is a folder");
    }
    Path folder = path.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new NoSuchFileException(String.valueOf(path.getParent()));
    }
  }

  /** Refuses two options that name one file. The first is given. */
  static void checkApart(Options options, Option<Path> first, Option<Path> second) {
    Path file = options.get(first).toAbsolutePath().normalize();
    if (options.has(second) && options.get(second).toAbsolutePath().normalize().equals(file)) {
      throw new BadInputException(
          "--" + first.name() + " and --" + second.name() + " name the same file");
    }
  }

  /** Empty for a device. */
  Optional<Path> folder() {
    return Optional.ofNullable(draft == null ? null : target.getParent());
  }

  /** The file that {@link #commit} puts in place, for a writer that needs a path. */
  public Path draft() {
    return draft == null ? target : draft.path();
  }

  OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.close();
    if (draft != null) {
      access.grant(draft.path());
      Files.move(draft.path(), target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    // A compressed stream that is not committed gets no end, so that a part never looks whole.
    try (draft) {
      bytes.close();
    }
  }
}
