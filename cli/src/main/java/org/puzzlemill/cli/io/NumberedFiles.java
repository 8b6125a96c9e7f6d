package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.stages.Dimacs;

/** A folder with files named after their rows, such as {@code 7.cnf}. For any number of threads. */
public final class NumberedFiles {
  private final Path folder;

  /**
   * It is made if it is missing. Files of an earlier job would pass for this one's, and are
   * refused.
   */
  public NumberedFiles(Path folder) throws IOException {
    this.folder = folder;
    if (folder.startsWith("s3:") || (Files.exists(folder) && !Files.isDirectory(folder))) {
      throw new BadInputException(folder + " is not a folder");
    }
    Files.createDirectories(folder);
    try (Stream<Path> files = Files.list(folder)) {
      Optional<Path> old =
          files
              .filter(file -> file.getFileName().toString().matches("\\d+\\.(cnf|drat)"))
              .findAny();
      if (old.isPresent()) {
        throw new BadInputException(
            old.get() + " is there already; name a folder without such files");
      }
    }
  }

  /** A file that is hidden until it is committed, and else deleted. */
  public final class Draft implements Closeable {
    private final Path target;
    private final Path hidden;
    private final Writer writer;

    private Draft(String name) throws IOException {
      target = folder.resolve(name);
      hidden = folder.resolve("." + name + ".part");
      writer = Files.newBufferedWriter(hidden, UTF_8);
    }

    public Consumer<String> lines() {
      return Dimacs.linesTo(writer);
    }

    public void commit() throws IOException {
      writer.close();
      Files.move(hidden, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
      try {
        writer.close();
      } finally {
        Files.deleteIfExists(hidden);
      }
    }
  }

  public Draft begin(long index, String ending) throws IOException {
    return new Draft(index + "." + ending);
  }
}
