package org.puzzlemill.cli.io;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Takes an archive of pictures, and unpacks it once it is whole: into a folder, or as the one
 * picture that it has.
 */
final class PictureFiles implements Closeable {
  private final @Nullable Path folder;
  private final FileChannel archive;

  /** The folder is made if it is missing. Without one, there must be a single picture. */
  PictureFiles(@Nullable Path folder) throws IOException {
    this.folder = folder;
    if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(
          folder + " is a file; name a folder for the pictures, or a file that ends in .svg");
    } else if (folder != null && !Files.exists(folder)) {
      WholeFile.check(folder);
    }
    archive = Scratch.open(Path.of(System.getProperty("java.io.tmpdir")));
  }

  OutputStream stream() {
    return Channels.newOutputStream(archive);
  }

  /** A single picture goes to the stream. */
  void unpack(OutputStream single) throws IOException {
    ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(Channels.newInputStream(archive.position(0))));
    if (folder == null) {
      byte[] first = zip.getNextEntry() == null ? null : zip.readAllBytes();
      if (first == null || zip.getNextEntry() != null) {
        throw new BadInputException(
            first == null
                ? "there is no puzzle to draw"
                : "an SVG file holds one puzzle, and there are several; name a folder with --output and --output-format svg, or ask for html");
      }
      single.write(first);
      return;
    }
    Files.createDirectories(folder);
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      if (!entry.getName().matches("\\d+\\.svg")) {
        throw new IOException("the archive of pictures has another file in it");
      }
      try (WholeFile file = new WholeFile(folder.resolve(entry.getName()))) {
        zip.transferTo(file.stream());
        file.commit();
      }
    }
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }
}
