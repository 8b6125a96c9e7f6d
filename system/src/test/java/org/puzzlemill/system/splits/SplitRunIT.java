package org.puzzlemill.system.splits;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Deployment;

/** The command {@code run --results}, on a folder. */
@Tag("long")
class SplitRunIT {
  @TempDir Path folder;

  private Cli.Exit run(Object... words) {
    return Cli.call(
        "run",
        Cli.words(words),
        "--results",
        folder.resolve("out"),
        "--port",
        0,
        "--data-dir",
        folder.resolve("data"));
  }

  private Parts parts() {
    return new Parts(folder.resolve("out"));
  }

  @Test
  void thePartsHaveTheRowsOfSolveAndTheSameCommandOnlyRepairs() throws IOException {
    Path corpus = Parts.awkwardCorpus(folder.resolve("in"));
    Cli.Exit solved =
        Cli.call("solve", corpus, "--keep-columns", "--summary", folder.resolve("solve.json"));
    List<Object> words =
        List.of(corpus, "--keep-columns", "--split-mb", 1, "--output-format", "csv");

    Cli.Exit first = run(words, "--summary", folder.resolve("run.json"));

    assertThat(first.status()).as(first.err()).isEqualTo(solved.status());
    assertThat(parts().names()).hasSizeGreaterThan(5);
    parts().check(solved.rows());
    for (String figure : List.of("verdicts", "decided_by", "reading")) {
      assertThat(summary("run.json").getValue(figure))
          .isNotNull()
          .isEqualTo(summary("solve.json").getValue(figure));
    }

    Map<String, FileTime> before = parts().times();
    assertThat(run(words).err()).contains("has already classified this input");
    assertThat(parts().times()).isEqualTo(before);

    String lost = parts().names().get(2);
    Files.delete(folder.resolve("out").resolve(lost));
    before.remove(lost);
    run(words, "--summary", folder.resolve("again.json"));
    parts().check(solved.rows());
    assertThat(parts().times()).containsAllEntriesOf(before);
    assertThat(summary("again.json").getValue("verdicts"))
        .isEqualTo(summary("solve.json").getValue("verdicts"));

    Cli.Exit other = run(words, "--goal", "solve");
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("--fresh");
    run(words, "--fresh");
    assertThat(parts().names()).doesNotContain(lost);
    parts().check(solved.rows());
  }

  private JsonObject summary(String name) throws IOException {
    return new JsonObject(Files.readString(folder.resolve(name)));
  }

  @Test
  void auditsFiltersAndGatesWork() throws IOException {
    List<Object> words =
        List.of(
            Cli.fixture("sample.txt"),
            "--rate",
            "--explain",
            "--canonical",
            "--only",
            "verdict!=unique",
            "--expect",
            "unique");
    Cli.Exit solved = Cli.call("solve", words);

    Cli.Exit exit = run(words, "--output-format", "csv");

    assertThat(exit.status()).as(exit.err()).isEqualTo(solved.status()).isEqualTo(1);
    parts().check(solved.rows());
  }

  @ParameterizedTest
  @ValueSource(strings = {"duplicates:duplicate_of", "shared-solutions:same_solution_as"})
  void theQueryInARefusalGivesWhatTheAuditWould(String auditAndColumn) throws IOException {
    String[] audit = auditAndColumn.split(":", -1);
    List<String> lines = Cli.call("generate", "--count", 40, "--seed", 1).out().lines().toList();
    Path corpus =
        Files.write(
            folder.resolve("in.txt"),
            Stream.of(lines, lines.subList(5, 9)).flatMap(List::stream).toList());
    Cli.Exit refusal = run(corpus, "--" + audit[0]);
    assertThat(refusal.status()).isEqualTo(2);
    run(corpus, "--canonical");

    List<String> found =
        Parts.askDuckDb(folder, refusal.err().substring(refusal.err().indexOf("SELECT")));

    assertThat(found)
        .hasSizeBetween(3, 4)
        .isEqualTo(
            Cli.call("solve", corpus, "--" + audit[0]).rows().stream()
                .filter(row -> !row.get(audit[1]).isEmpty())
                .map(row -> row.get("index") + "," + row.get(audit[1]))
                .toList());
  }

  @Test
  void aDamagedFileFailsTheRunByName() throws IOException {
    Path corpus = Files.createDirectory(folder.resolve("in"));
    Files.copy(Cli.fixture("sample.txt"), corpus.resolve("a.txt"));
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      Files.copy(Cli.fixture("sample.txt"), out);
    }
    Files.write(corpus.resolve("b.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() - 100));

    Cli.Exit exit = run(corpus);

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("b.gz");
    assertThat(folder.resolve("out/_SUCCESS")).doesNotExist();
    assertThat(Cli.call("runs", "--data-dir", folder.resolve("data")).out()).contains("failed");
  }

  /** A limit on the size of files stands in for a full disk. */
  @Test
  void aFullDestinationFailsTheRunAndTheSameCommandFinishesIt() throws IOException {
    Path corpus =
        Files.writeString(
            folder.resolve("in.txt"), Files.readString(Cli.fixture("sample.txt")).repeat(60));
    List<String> command =
        Cli.words(
            Cli.SCRIPT, "run", corpus, "--results", "out", "--output-format", "jsonl", "--port", 0);

    Cli.Exit full =
        new Launched(
                folder,
                Deployment.LIGHT,
                Cli.words("bash", "-c", "ulimit -f 30000; exec \"$@\"", "-", command))
            .exit();

    assertThat(full.status()).isEqualTo(2);
    assertThat(full.err()).contains("out cannot be written: File too large");
    assertThat(parts().names()).isEmpty();
    assertThat(folder.resolve("out/_SUCCESS")).doesNotExist();
    assertThat(new Launched(folder, Deployment.LIGHT, command).exit().err())
        .contains("Resuming run", "The results are in");
    assertThat(folder.resolve("out/_SUCCESS")).exists();
  }
}
