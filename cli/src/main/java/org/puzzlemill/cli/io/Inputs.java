package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.HiddenFiles;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The files that a command was given, with folders walked in the order of their names. */
public final class Inputs implements Corpus {
  public static final Inputs NONE = new Inputs(List.of(), "", InputStream.nullInputStream(), null);

  private static final Path STANDARD_INPUT = Path.of("-");

  private static final long LARGE_BYTES = 16 << 20;

  private final List<Path> files;
  private final String name;
  private final InputStream standardInput;
  private final @Nullable Inputs others;

  /** The size of them all, or 0 if one is a pipe. */
  private final long bytes;

  private long bytesRead;

  /** Of pipes, where they must be read more than once. */
  private final Map<Path, Path> copies = new HashMap<>();

  /** The files whose digests have been taken. */
  private final Map<Path, DigestedFile> digested = new HashMap<>();

  private Inputs(
      List<Path> files, String name, InputStream standardInput, @Nullable Inputs others) {
    this.others = others;
    this.files = files;
    this.name = name;
    this.standardInput = standardInput;
    bytes = areRegular() ? files.stream().mapToLong(file -> file.toFile().length()).sum() : 0;
  }

  /** Fails at once for a file that is missing. */
  public static Inputs of(List<String> operands, Terminal terminal) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String operand : operands) {
      // To Java it is the working folder; to a script, a variable that was not set.
      if (operand.isEmpty()) {
        throw new BadInputException("the name of an input is empty");
      }
      Path path = Path.of(operand);
      if (path.equals(STANDARD_INPUT)) {
        files.add(path);
      } else {
        addFiles(path, files);
      }
    }
    Path first = Path.of(operands.get(0));
    String name =
        first.equals(STANDARD_INPUT)
            ? "stdin"
            : String.valueOf(first.toAbsolutePath().normalize().getFileName());
    name = name.substring(0, Math.min(name.length(), 150));
    String more = operands.size() == 1 ? "" : " and " + (operands.size() - 1) + " more";
    return new Inputs(files, name + more, terminal.in(), null);
  }

  /** With the files that the options have it compared with. */
  public static Inputs of(List<String> operands, Options options, Terminal terminal)
      throws IOException {
    Inputs own = of(operands, terminal);
    if (!options.has(Repeats.OTHERS)) {
      return own;
    }
    Inputs others = of(options.get(Repeats.OTHERS), terminal);
    if (own.files.contains(STANDARD_INPUT) && others.files.contains(STANDARD_INPUT)) {
      throw new BadInputException("the input and --against cannot both be standard input");
    }
    return new Inputs(own.files, own.name, own.standardInput, others);
  }

  @Override
  public Optional<Corpus> others() {
    return Optional.ofNullable(others);
  }

  /** Leaves out a folder's hidden files, such as a data folder. */
  private static void addFiles(Path path, List<Path> files) throws IOException {
    if (!Files.isDirectory(path)) {
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      files.add(path);
      return;
    }
    try (Stream<Path> entries = Files.list(path)) {
      for (Path entry : entries.sorted().toList()) {
        boolean leadsBack =
            Files.isSymbolicLink(entry)
                && Files.isDirectory(entry)
                && path.toRealPath().startsWith(entry.toRealPath());
        if (!HiddenFiles.isHidden(entry.getFileName().toString()) && !leadsBack) {
          addFiles(entry, files);
        }
      }
    }
  }

  /** Copies each pipe to a temporary file, from which it is read until the JVM ends. */
  public void keepPipes() throws IOException {
    for (Path file : files) {
      if (!isRegular(file) && !copies.containsKey(file)) {
        Path copy = Scratch.file().path();
        try (InputStream in = open(file);
            OutputStream out = Files.newOutputStream(copy)) {
          in.transferTo(out);
        }
        copies.put(file, copy);
      }
    }
    if (others != null) {
      others.keepPipes();
    }
  }

  private static boolean isRegular(Path file) {
    return !file.equals(STANDARD_INPUT) && Files.isRegularFile(file);
  }

  /** A name for the run. */
  public String name() {
    return name;
  }

  @Override
  public void forEach(Visitor visitor) throws IOException {
    bytesRead = 0;
    for (Path file : files) {
      DigestedFile checked = digested.get(file);
      if (checked != null) {
        checked.read(in -> visitor.visit(source(file), counted(in)));
      } else {
        try (InputStream in = open(file)) {
          visitor.visit(source(file), in);
        }
      }
    }
  }

  /** One file's name and bytes, and its field in an upload. */
  public record Part(String field, String name, Supplier<InputStream> bytes) {}

  public List<Part> parts() {
    return Stream.concat(
            others == null ? Stream.of() : others.partsAs(Repeats.OTHERS.name()), partsAs("file"))
        .toList();
  }

  private Stream<Part> partsAs(String field) {
    return files.stream().map(file -> new Part(field, source(file), () -> open(file)));
  }

  private List<Path> allFiles() {
    return others == null ? files : Stream.concat(files.stream(), others.files.stream()).toList();
  }

  private static String source(Path file) {
    return file.equals(STANDARD_INPUT) ? "stdin" : file.toString();
  }

  private InputStream open(Path file) {
    if (file.equals(STANDARD_INPUT) && !copies.containsKey(file)) {
      return counted(standardInput);
    }
    return counted(
        Uncheck.get(() -> new FileInputStream(copies.getOrDefault(file, file).toFile())));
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

  /** Whether solving this much will take some seconds even at the best speed. */
  public boolean isLarge() {
    return bytes > LARGE_BYTES;
  }

  /** Whether the files can be read a second time. */
  public boolean areRegular() {
    return allFiles().stream().allMatch(Inputs::isRegular);
  }

  /**
   * A digest of the files' names and bytes, or none if one of them is a pipe. The first call reads
   * the regular files. From then on, {@link #forEach} gives those same bytes or throws an {@link
   * InputChangedException}.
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
    for (Path file : files) {
      if (!digested.containsKey(file) && isRegular(file)) {
        digested.put(file, new DigestedFile(file));
      }
      DigestedFile each = digested.get(file);
      if (each != null) {
        digest.update((file + "\0").getBytes(UTF_8));
        digest.update(each.digest());
      }
    }
    return digested.keySet().containsAll(files);
  }

  /** Refuses a file to be written that is one of these, by whatever name. */
  void protect(Path target, Option<?> option) throws IOException {
    if (Files.isRegularFile(target)) {
      for (Path file : allFiles()) {
        Path real = file.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : file;
        if (Files.exists(real) && Files.isSameFile(real, target)) {
          throw new BadInputException(
              "--" + option.name() + " " + target + " would overwrite an input");
        }
      }
    }
  }
}
