package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A command in a process of its own, which is killed when the test is done with it. */
public final class Launched implements AutoCloseable {
  private static final Pattern ADDRESS =
      Pattern.compile("(?:is at|Dashboard:) ((?:https?://)?[\\w.]+:\\d+)");

  private final Process process;
  private final Path out;
  private final Path err;

  public Launched(Path folder, Object... arguments) {
    this(folder, Map.of(), Cli.words(Cli.SCRIPT, Cli.words(arguments)));
  }

  public Launched(Path folder, Map<String, String> environment, List<String> command) {
    try {
      out = Files.createTempFile(folder, ".out", "");
      err = Files.createTempFile(folder, ".err", "");
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().keySet().removeIf(name -> name.matches("(PUZZLEMILL|AWS)_.*"));
      builder.environment().put("AWS_EC2_METADATA_DISABLED", "true");
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));

      builder.environment().putAll(environment);
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Cli.Exit run(Path folder, Object... arguments) {
    return new Launched(folder, arguments).exit();
  }

  /** The address that the process announces once it is up. */
  public String address() {
    Cli.await("an address", () -> ADDRESS.matcher(err()).find() || !process.isAlive());
    return ADDRESS
        .matcher(err())
        .results()
        .findFirst()
        .orElseThrow(() -> new AssertionError(err()))
        .group(1);
  }

  public String err() {
    return read(err);
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public void signal(String name) {
    assertThat(
            new Launched(
                    out.getParent(),
                    Map.of(),
                    List.of("sh", "-c", "kill -" + name + " " + process.pid()))
                .exit()
                .status())
        .isZero();
  }

  public Cli.Exit exit() {
    try {
      Cli.await("the end of the process", () -> !process.isAlive());
      return new Cli.Exit(process.exitValue(), read(out), err());
    } finally {
      close();
    }
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As kill -9 does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
