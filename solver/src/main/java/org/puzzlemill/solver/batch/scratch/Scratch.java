package org.puzzlemill.solver.batch.scratch;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The source of all temporary files. Only their owner can read them. Prefer {@link #open()}, which
 * leaves nothing even after SIGKILL; a file that needs a name waits for {@link #clearAbandoned}.
 */
public final class Scratch {
  private Scratch() {}

  /** Java's temporary folder. */
  public static Path root() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** An empty file without a name. The system deletes it when it is closed or the process ends. */
  public static FileChannel open() throws IOException {
    return open(root());
  }

  /** As {@link #open()}, on the disk of another folder. */
  public static FileChannel open(Path folder) throws IOException {
    return FileChannel.open(
        Files.createTempFile(folder, ".puzzlemill", ".spool"), READ, WRITE, DELETE_ON_CLOSE);
  }

  public static TemporaryPath file() throws IOException {
    return TemporaryPath.privateFile(root());
  }

  public static TemporaryPath folder() throws IOException {
    return TemporaryPath.privateFolder(root());
  }

  /** Deletes what killed processes left in Java's temporary folder. */
  public static void clearAbandoned() {
    TemporaryPath.clearAbandoned(root());
  }
}
