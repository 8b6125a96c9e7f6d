package org.puzzlemill.aggregator.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Shows every process that a command is working on a run. A killed command cannot record its own
 * end, so the claim is a locked file with the run's id in it: the operating system releases the
 * lock however the process ends. A data folder has one claim at most.
 */
public final class RunClaim implements Closeable {
  /** The lock is on a byte past the id, since Windows lets nobody read locked bytes. */
  private static final long LOCKED_BYTE = 1 << 20;

  /**
   * This process's claims, guarded by the class. It must not open their files a second time, since
   * on Unix closing any channel to a file releases all of the process's locks on that file.
   */
  private static final Map<Path, String> OWN = new HashMap<>();

  private final Path file;
  private final FileChannel channel;

  private RunClaim(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static synchronized RunClaim take(Path file, String run) throws IOException {
    FileChannel channel = FileChannel.open(Files.writeString(file, run), StandardOpenOption.WRITE);
    try {
      // Another process may be looking at the claim, and holds the lock for that moment.
      channel.lock(LOCKED_BYTE, 1, false);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
    OWN.put(file, run);
    return new RunClaim(file, channel);
  }

  /** The id of the run that a living process has claimed. */
  static synchronized Optional<String> claimedRun(Path file) {
    if (OWN.containsKey(file)) {
      return Optional.of(OWN.get(file));
    }
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.tryLock(LOCKED_BYTE, 1, true) == null
          ? Optional.of(new String(Channels.newInputStream(channel).readAllBytes(), UTF_8))
          : Optional.empty();
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (RunClaim.class) {
      OWN.remove(file);
      channel.close();
      Files.deleteIfExists(file);
    }
  }
}
