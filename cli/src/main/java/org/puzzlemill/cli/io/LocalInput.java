package org.puzzlemill.cli.io;

import static java.util.Objects.requireNonNullElse;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.HiddenFiles;
import org.puzzlemill.solver.batch.scratch.Scratch;

/** A file, a pipe or standard input. */
final class LocalInput implements Input {
  private static final Path STANDARD_INPUT = Path.of("-");

  private final Path file;
  private final InputStream standardInput;
  private @Nullable Path copy;
  private @Nullable DigestedFile digested;

  private LocalInput(Path file, InputStream standardInput) {
    this.file = file;
    this.standardInput = standardInput;
  }

  /** Adds a file, or those of a folder in the order of their names and without the hidden ones. */
  static void addAll(Path path, InputStream standardInput, List<Input> inputs) throws IOException {
    if (path.equals(STANDARD_INPUT)) {
      inputs.add(new LocalInput(path, standardInput));
      return;
    }
    if (!Files.isDirectory(path)) {
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      inputs.add(new LocalInput(path, standardInput));
      return;
    }
    try (Stream<Path> entries = Files.list(path)) {
      for (Path entry : entries.sorted().toList()) {
        boolean leadsBack =
            Files.isSymbolicLink(entry)
                && Files.isDirectory(entry)
                && path.toRealPath().startsWith(entry.toRealPath());
        if (!HiddenFiles.isHidden(entry.getFileName().toString()) && !leadsBack) {
          addAll(entry, standardInput, inputs);
        }
      }
    }
  }

  private boolean isStandard() {
    return file.equals(STANDARD_INPUT);
  }

  @Override
  public String source() {
    return isStandard() ? "stdin" : file.toString();
  }

  @Override
  public OptionalLong size() {
    return !isStandard() && Files.isRegularFile(file)
        ? OptionalLong.of(file.toFile().length())
        : OptionalLong.empty();
  }

  @Override
  public InputStream open() throws IOException {
    return isStandard() && copy == null
        ? standardInput
        : new FileInputStream(requireNonNullElse(copy, file).toFile());
  }

  @Override
  public void read(IOConsumer<InputStream> reader) throws IOException {
    if (digested != null) {
      digested.read(reader);
      return;
    }
    try (InputStream in = open()) {
      reader.accept(in);
    }
  }

  @Override
  public Optional<byte[]> digest() throws IOException {
    if (digested == null && size().isPresent()) {
      digested = new DigestedFile(file);
    }
    return Optional.ofNullable(digested).map(DigestedFile::digest);
  }

  @Override
  public void keep() throws IOException {
    if (size().isEmpty() && copy == null) {
      Path kept = Scratch.file().path();
      try (InputStream in = open();
          OutputStream out = Files.newOutputStream(kept)) {
        in.transferTo(out);
      }
      copy = kept;
    }
  }

  @Override
  public boolean isSameFile(Path other) throws IOException {
    Path real = isStandard() ? Path.of("/dev/stdin") : file;
    return Files.exists(real) && Files.isSameFile(real, other);
  }
}
