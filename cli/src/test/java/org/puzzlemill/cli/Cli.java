package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.protocol.ServiceLoop;

/** Calls commands as a user would: in this process for speed, or through the start script. */
public final class Cli {
  public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  public static final Path SCRIPT = ROOT.resolve("cli/target/dist/puzzlemill/bin/puzzlemill");

  private Cli() {}

  public record Exit(int status, String out, String err) {
    public List<Map<String, String>> rows() {
      return Cli.rows(out);
    }

    public List<String> column(String name) {
      return rows().stream().map(row -> row.get(name)).toList();
    }

    /** Standard error from the summary's verdicts on, without what depends on the clock. */
    public String summary() {
      return err.substring(err.indexOf("  unique"))
          .replaceAll("(?m)^Solving time by .*\n| +(time|[\\d.]+ (us|ms|s))$", "");
    }
  }

  public static Path fixture(String name) {
    return ROOT.resolve("fixtures").resolve(name);
  }

  /** A program on the PATH. The test is skipped without it. */
  public static Path program(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), name + " is not installed");
    return found.orElseThrow();
  }

  public static Exit call(Object... arguments) {
    return pipe("", arguments);
  }

  public static Exit pipe(String input, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            false);
    int status = Main.run(words(arguments), Map.of(), terminal);
    return new Exit(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public static List<String> words(Object... arguments) {
    return Arrays.stream(arguments)
        .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
        .map(String::valueOf)
        .toList();
  }

  /** The rows of a CSV text, without the columns that depend on the clock. */
  public static List<Map<String, String>> rows(String csv) {
    return CsvReader.builder().ofNamedCsvRecord(csv).stream()
        .<Map<String, String>>map(
            record -> {
              Map<String, String> row = new HashMap<>(record.getFieldsAsMap());
              row.keySet().removeAll(Set.of("sat_millis", "solve_millis"));
              return row;
            })
        .toList();
  }

  public static List<Map<String, String>> rows(Path csv) throws IOException {
    return rows(Files.readString(csv));
  }

  /** Waits for something that must come true. The limit only keeps a broken test from hanging. */
  public static void await(String what, Callable<Boolean> condition) {
    Instant limit = Instant.now().plusSeconds(Long.getLong("patience", 150));
    Exception last = null;
    while (Instant.now().isBefore(limit)) {
      try {
        if (condition.call()) {
          return;
        }
      } catch (Exception notYet) {
        last = notYet;
      }
      ServiceLoop.pause(Duration.ofMillis(50));
    }
    throw new AssertionError("never came true: " + what, last);
  }
}
