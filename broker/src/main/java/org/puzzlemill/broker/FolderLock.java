package org.puzzlemill.broker;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Set;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.batch.scratch.OwnerOnly;

/** One process's hold on a part of a data folder. It ends with the process, however that ends. */
public record FolderLock(Path folder, FileChannel channel) implements Closeable {
  /** Creates the folder if it is missing, and keeps other users from what is stored there. */
  public static FolderLock take(Path folder, String part) throws IOException {
    Path file = folder.resolve(part + ".lock");
    FileChannel channel;
    try {
      OwnerOnly.createFolders(folder);
      channel = FileChannel.open(file, Set.of(CREATE, WRITE), OwnerOnly.fileAttributes(file));
    } catch (FileAlreadyExistsException e) {
      throw e;
    } catch (FileSystemException e) {
      throw new UnavailableException(
          "the data folder %s cannot be written (%s); name another with --data-dir"
              .formatted(folder, requireNonNullElse(e.getReason(), "permission denied")));
    }
    try {
      if (channel.tryLock() == null) {
        throw new UnavailableException(
            "the data folder %s is in use by another Puzzlemill; stop that, or name another with --data-dir"
                .formatted(folder));
      }
      DataFolder.restrict(folder, file);
      return new FolderLock(folder, channel);
    } catch (IOException | UnavailableException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
