package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.RunNames;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.container.Pipe;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Location;

/** The files that a command was given, with folders walked in the order of their names. */
public final class Inputs implements Corpus {
  public static final Inputs NONE = new Inputs(List.of(), List.of(""), null);

  /** Solving so much takes some seconds even at the best speed. */
  public static final long LARGE_BYTES = 16 << 20;

  private final List<Input> files;
  private final List<String> operands;
  private final @Nullable Inputs others;

  /** The size of them all, or 0 if one is a pipe. */
  private final long bytes;

  private long bytesRead;

  private Inputs(List<Input> files, List<String> operands, @Nullable Inputs others) {
    this.files = files;
    this.operands = operands;
    this.others = others;
    bytes = areRegular() ? files.stream().mapToLong(file -> file.size().orElse(0)).sum() : 0;
  }

  /** Fails at once for a file that is missing. */
  public static Inputs of(List<String> operands, Terminal terminal) throws IOException {
    List<Input> files = new ArrayList<>();
    for (String operand : operands) {
      // To Java it is the working folder; to a script, a variable that was not set.
      if (operand.isEmpty()) {
        throw new BadInputException("the name of an input is empty");
      } else if (Location.isInBucket(operand)) {
        BucketInput.addAll(operand, files);
      } else {
        LocalInput.addAll(Path.of(operand), terminal.in(), files);
      }
    }
    return new Inputs(files, operands, null);
  }

  /** With the files that the options have it compared with. */
  public static Inputs of(List<String> operands, Options options, Terminal terminal)
      throws IOException {
    Inputs own = of(operands, terminal);
    if (!options.has(Repeats.OTHERS)) {
      return own;
    }
    Inputs others = of(options.get(Repeats.OTHERS), terminal);
    if (operands.contains("-") && others.operands.contains("-")) {
      throw new BadInputException("the input and --against cannot both be standard input");
    }
    return new Inputs(own.files, operands, others);
  }

  @Override
  public Optional<Corpus> others() {
    return Optional.ofNullable(others);
  }

  /** Copies each pipe to a temporary file, from which it is read until the JVM ends. */
  public void keepPipes() throws IOException {
    for (Input file : allFiles()) {
      file.keep();
    }
  }

  /** A name for the run. */
  public String name() {
    return RunNames.of(operands);
  }

  @Override
  public void forEach(Visitor visitor) throws IOException {
    forEach(visitor, false);
  }

  private void forEach(Visitor visitor, boolean withPauses) throws IOException {
    bytesRead = 0;
    for (Input file : files) {
      file.read(
          in -> {
            try (Pipe pipe = withPauses && file.size().isEmpty() ? new Pipe(in) : null) {
              visitor.visit(file.source(), pipe == null ? counted(in) : pipe);
            }
          });
    }
  }

  /** The same corpus, for a command that answers whenever a pipe pauses. */
  public Corpus withPauses() {
    return new Corpus() {
      @Override
      public void forEach(Visitor visitor) throws IOException {
        Inputs.this.forEach(visitor, true);
      }

      @Override
      public Optional<Corpus> others() {
        return Inputs.this.others();
      }
    };
  }

  /** One file's name and bytes, and its field in an upload. */
  public record Part(String field, String name, Supplier<InputStream> bytes) {}

  public List<Part> parts() {
    return Stream.concat(
            others == null ? Stream.of() : others.partsAs(Repeats.OTHERS.name()), partsAs("file"))
        .toList();
  }

  private Stream<Part> partsAs(String field) {
    return files.stream()
        .map(file -> new Part(field, file.source(), () -> Uncheck.get(file::open)));
  }

  private List<Input> allFiles() {
    return others == null ? files : Stream.concat(files.stream(), others.files.stream()).toList();
  }

  private InputStream counted(InputStream in) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) {
        bytesRead += Math.max(count, 0);
      }
    };
  }

  /**
   * The likely number of records, from those read so far; 0 if there is no telling. For the
   * reader's thread.
   */
  public long estimateTotal(long recordsSoFar) {
    return bytes == 0 || bytesRead == 0 ? 0 : Math.round((double) recordsSoFar * bytes / bytesRead);
  }

  public boolean isLarge() {
    return bytes > LARGE_BYTES;
  }

  /** Whether the files can be read a second time. */
  public boolean areRegular() {
    return allFiles().stream().allMatch(file -> file.size().isPresent());
  }

  /**
   * A digest of the files' names and bytes, or none if one of them is a pipe. The first call reads
   * the regular files. From then on, {@link #forEach} gives those same bytes or throws a {@link
   * StorageException}.
   */
  public Optional<String> digest() throws IOException {
    MessageDigest digest = Sha256.create();
    boolean isWhole = addDigests(digest);
    if (others != null) {
      // No file's name is empty, so this separates the two lists.
      digest.update((byte) 0);
      isWhole &= others.addDigests(digest);
    }
    return isWhole ? Optional.of(HexFormat.of().formatHex(digest.digest())) : Optional.empty();
  }

  /** Returns whether every file has a digest. */
  private boolean addDigests(MessageDigest digest) throws IOException {
    boolean isWhole = true;
    for (Input file : files) {
      Optional<byte[]> own = file.digest();
      digest.update((file.source() + "\0").getBytes(UTF_8));
      own.ifPresent(digest::update);
      isWhole &= own.isPresent();
    }
    return isWhole;
  }

  /** Refuses a file to be written that is one of these, by whatever name. */
  void protect(Path target, Option<?> option) throws IOException {
    if (Files.isRegularFile(target)) {
      for (Input file : allFiles()) {
        if (file.isSameFile(target)) {
          throw new BadInputException(
              "--" + option.name() + " " + target + " would overwrite an input");
        }
      }
    }
  }
}
