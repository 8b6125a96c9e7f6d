package org.puzzlemill.system.splits;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.vertx.core.json.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** A results location, as a user finds it. */
record Parts(Path folder) {
  /** Some megabytes in which records span lines, and so splits, and in which few are alike. */
  static Path awkwardCorpus(Path folder) throws IOException {
    Files.createDirectories(folder);
    String sample = Files.readString(Cli.fixture("sample.txt"));
    Files.writeString(folder.resolve("a.txt"), (sample + "\n# a note\nnot a puzzle\n").repeat(9));
    String note = ",\"" + "one more line\n".repeat(100) + "\"\n";
    Files.writeString(
        folder.resolve("b.csv"),
        "puzzle,reasoning\n" + sample.replace("\n", ",x\n") + sample.replace("\n", note));
    for (String name :
        List.of("awkward.csv", "bare-slitherlink.txt", "binary/snappy.parquet", "liars.formula")) {
      Files.copy(Cli.fixture(name), folder.resolve("c-" + Path.of(name).getFileName()));
    }
    Files.writeString(folder.resolve("d.txt"), "Nothing to see.\n");
    return folder;
  }

  List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.startsWith("part-"))
          .sorted()
          .toList();
    }
  }

  Map<String, FileTime> times() throws IOException {
    return names().stream()
        .collect(
            toMap(
                name -> name,
                name -> FileTime.fromMillis(folder.resolve(name).toFile().lastModified())));
  }

  /** The parts are complete, as the manifest has them, and hold these rows as CSV. */
  void check(List<Map<String, String>> expected) throws IOException {
    assertThat(folder.resolve("_SUCCESS")).exists();
    JsonObject manifest = new JsonObject(Files.readString(folder.resolve("_manifest.json")));
    List<JsonObject> listed =
        manifest.getJsonArray("parts").stream().map(JsonObject.class::cast).toList();
    assertThat(listed).extracting(part -> part.getString("name")).isEqualTo(names());
    List<Map<String, String>> rows = new ArrayList<>();
    for (JsonObject part : listed) {
      Path file = folder.resolve(part.getString("name"));
      List<Map<String, String>> own = Cli.rows(file);
      assertThat(file).hasSize(part.getLong("bytes"));
      assertThat(own).hasSize(part.getInteger("rows"));
      rows.addAll(own);
    }
    assertThat(rows.size()).isPositive().isEqualTo(expected.size());
    for (int place = 0; place < rows.size(); place++) {
      assertThat(rows.get(place).remove("run")).isEqualTo(manifest.getString("run"));
      assertThat(rows.get(place)).isEqualTo(expected.get(place));
    }
  }

  /** The rows of the answer, with commas. The test is skipped without DuckDB. */
  static List<String> askDuckDb(Path folder, String query) {
    String script =
        "import duckdb, sys\nfor row in duckdb.sql(sys.argv[1]).fetchall(): print(*row, sep=',')";
    Optional<Cli.Exit> answer =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(place -> Path.of(place, "python3"))
            .filter(Files::isExecutable)
            .map(
                python ->
                    new Launched(folder, Map.of(), Cli.words(python, "-c", script, query)).exit())
            .filter(exit -> !exit.err().contains("No module named"))
            .findFirst();
    assumeTrue(answer.isPresent(), "no python3 on the PATH has DuckDB");
    assertThat(answer.get().status()).as(answer.get().err()).isZero();
    return answer.get().out().lines().toList();
  }
}
