package org.puzzlemill.cli.io;

import java.io.IOException;
import java.nio.file.Path;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * A file that an option names besides {@code --output}. It is refused before the work, and written
 * after it.
 */
public final class SideFile {
  private final Path path;

  public SideFile(Options options, Option<Path> option, FileType type, Inputs inputs)
      throws IOException {
    path = options.get(option);
    new FileName(path).require(type);
    inputs.protect(path, option);
    WholeFile.check(path);
    WholeFile.checkApart(options, option, Output.FILE);
  }

  public void write(byte[] content) throws IOException {
    try (WholeFile file = new WholeFile(path)) {
      new Outlet(file.stream(), false).write(content);
      file.commit();
    }
  }
}
