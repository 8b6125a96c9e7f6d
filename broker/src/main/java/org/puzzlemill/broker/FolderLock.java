package org.puzzlemill.broker;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.puzzlemill.protocol.UnavailableException;

/** One process's hold on a part of a data folder. It ends with the process, however that ends. */
public record FolderLock(Path folder, FileChannel channel) implements Closeable {
  public static FolderLock take(Path folder, String part) throws IOException {
    FileChannel channel;
    try {
      channel =
          FileChannel.open(
              Files.createDirectories(folder).resolve(part + ".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
    } catch (FileSystemException e) {
      if (e instanceof FileAlreadyExistsException) {
        throw e;
      }
      throw new UnavailableException(
          "the data folder "
              + folder
              + " cannot be written ("
              + requireNonNullElse(e.getReason(), "permission denied")
              + "); name another with --data-dir");
    }
    if (channel.tryLock() == null) {
      channel.close();
      throw new UnavailableException(
          "the data folder "
              + folder
              + " is in use by another Puzzlemill; stop that, or name another with --data-dir");
    }
    return new FolderLock(folder, channel);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
