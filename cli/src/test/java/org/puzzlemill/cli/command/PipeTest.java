package org.puzzlemill.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Main;
import org.puzzlemill.cli.io.Terminal;

/** {@code solve} on a pipe that stays open. */
class PipeTest {
  private static final String SMALL = "1..4.4....2.2..3";
  private static final String SOLVED = "1234341243212143";

  private static final class Dialogue implements AutoCloseable {
    private final PipedOutputStream in = new PipedOutputStream();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final CompletableFuture<Integer> status;

    Dialogue(Object... options) throws IOException {
      Terminal terminal =
          new Terminal(
              new PipedInputStream(in, 1 << 16),
              out,
              new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
              false);
      status =
          CompletableFuture.supplyAsync(
              () -> Main.run(Cli.words("solve", List.of(options)), Map.of(), terminal),
              work -> new Thread(work).start());
    }

    void write(String text) throws IOException {
      byte[] bytes = text.getBytes(UTF_8);
      for (int at = 0; at < bytes.length; at += 4096) {
        in.write(bytes, at, Math.min(4096, bytes.length - at));
        in.flush();
      }
    }

    /** Returns the last of them. */
    Map<String, String> awaitRows(int count) {
      Cli.await(
          count + " rows",
          () -> out.toString(UTF_8).chars().filter(c -> c == '\n').count() > count);
      return Cli.rows(out.toString(UTF_8)).get(count - 1);
    }

    String end() throws IOException {
      in.close();
      assertThat(status.join()).isLessThan(2);
      return out.toString(UTF_8);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void eachLineIsAnsweredBeforeTheNextComes(String end) throws IOException {
    try (Dialogue solve = new Dialogue("--rate", "--duplicates")) {
      solve.write("\uFEFF" + SMALL + end);
      assertThat(solve.awaitRows(1)).containsEntry("solution", SOLVED);
      solve.write("no puzzle" + end + SMALL.substring(0, 5));
      assertThat(solve.awaitRows(2)).containsEntry("verdict", "invalid");
      solve.write(SMALL.substring(5) + end);
      assertThat(solve.awaitRows(3)).containsEntry("duplicate_of", "1").containsEntry("line", "3");
      solve.write("https://puzz.link/p?lits/7/6/19aerr5gemde2h0" + end);
      assertThat(solve.awaitRows(4)).containsEntry("kind", "lits");
    }
  }

  @Test
  void jsonLinesAreGradedOneByOne() throws IOException {
    try (Dialogue solve = new Dialogue("--answer-column", "guess")) {
      String line = "{\"puzzle\": \"" + SMALL + "\", \"guess\": \"%s\"}\n";
      solve.write(line.formatted(SOLVED));
      assertThat(solve.awaitRows(1)).containsEntry("grade", "right");
      solve.write("{\"puzzle\n");
      assertThat(solve.awaitRows(2)).containsEntry("verdict", "invalid");
      solve.write(line.formatted("4321214312343412"));
      assertThat(solve.awaitRows(3)).containsEntry("grade", "wrong");
    }
  }

  @Test
  void aGridThatComesRowByRowIsStillOnePuzzle() throws Exception {
    try (Dialogue solve = new Dialogue()) {
      String grid = Files.readString(Cli.fixture("standard-9x9.sdk"));
      for (String row : grid.lines().toList()) {
        solve.write(row + "\n");
        Thread.sleep(40);
      }
      assertThat(solve.end()).isEqualTo(Cli.pipe(grid, "solve").out());
    }
  }

  /** Each is large enough to be read on several threads, before and after a pause. */
  static Stream<String> forms() {
    return Stream.of("%s\n", "{\"id\": 7, \"puzzle\": \"%s\", \"solution\": \"%s\"}\n", "%s\n%s\n");
  }

  @ParameterizedTest
  @MethodSource("forms")
  @Tag("long")
  void pausesInBulkChangeNoRow(String form) throws Exception {
    String some =
        Cli.call("solve", Cli.fixture("sample.txt"), "--only", "unique").rows().stream()
            .limit(1000)
            .map(row -> form.formatted(row.get("puzzle"), row.get("solution")))
            .collect(Collectors.joining());
    String text = some.repeat((7 << 20) / some.length());
    List<Object> options =
        List.of("--threads", 8, "--columns", "line,label,verdict,stored_solution");
    String whole = Cli.pipe(text, "solve", options).out();
    try (Dialogue solve = new Dialogue(options.toArray())) {
      int from = 0;
      for (int cut : new int[] {100_000, 100_082, 3_000_000, 3_000_082, 3_000_164, text.length()}) {
        int to = cut % 1000 == 0 ? cut : text.indexOf('\n', cut - 1) + 1;
        solve.write(text.substring(from, to));
        Thread.sleep(150);
        from = to;
      }
      solve.awaitRows((int) whole.lines().count() - 1);
      assertThat(solve.end().equals(whole)).isTrue();
    }
  }
}
