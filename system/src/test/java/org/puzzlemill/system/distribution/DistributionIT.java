package org.puzzlemill.system.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** The archive that {@code mvn package} makes, as a user would install it. */
class DistributionIT {
  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    Path target = Files.createDirectories(folder.resolve("a folder with spaces"));
    try (Stream<Path> files = Files.list(Cli.ROOT.resolve("cli/target"))) {
      Path archive =
          files.filter(file -> file.toString().endsWith(".tar.gz")).findFirst().orElseThrow();
      assertThat(
              new Launched(folder, Map.of(), Cli.words("tar", "-xzf", archive, "-C", target))
                  .exit()
                  .status())
          .isZero();
    }
    home = target.resolve("puzzlemill");
  }

  private static Cli.Exit call(Object... words) {
    return new Launched(folder, Map.of(), Cli.words(words)).exit();
  }

  @Tag("long")
  @Test
  void itRunsTheMainJobThroughALinkWithoutAWarning() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), home.resolve("bin/puzzlemill"));

    Cli.Exit exit =
        new Launched(
                folder,
                Map.of("PUZZLEMILL_JAVA_OPTS", "-Dpuzzlemill.vectors=always"),
                Cli.words(link, "run", home.resolve("fixtures/sample.txt"), "--port", 0))
            .exit();

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(exit.err())
        .contains("5,000 records")
        .doesNotContainIgnoringCase("warning")
        .doesNotContain("Vector API");
    assertThat(call(link, "--version").out()).matches("puzzlemill \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void itJudgesAVariantGeneratesAndServesItsPythonPackage() {
    Path script = home.resolve("bin/puzzlemill");
    String made =
        call(
                script,
                "generate",
                "--kind",
                "variant",
                "--rules",
                "thermometer",
                "--size",
                4,
                "--count",
                1)
            .out()
            .strip();
    Cli.Exit python =
        new Launched(
                folder,
                Map.of(
                    "PUZZLEMILL",
                    script.toString(),
                    "PYTHONPATH",
                    home.resolve("python").toString()),
                Cli.words(
                    Cli.program("python3"),
                    "-B",
                    "-c",
                    "import puzzlemill, sys; r = puzzlemill.classify(sys.argv[1]); print(r.kind, r.verdict)",
                    made))
            .exit();

    assertThat(python.out()).as(python.err()).isEqualTo("variant unique\n");
  }

  /** Permissions do not bind root, so it also looks whether anything was written. */
  @Tag("long")
  @Test
  void fromAReadOnlyFolderItRunsParquetAndAGenre(@TempDir Path work) throws IOException {
    assertThat(call("chmod", "-R", "a-w", home).status()).isZero();
    Path start = Files.createFile(work.resolve("start"));
    try {
      Cli.Exit exit =
          new Launched(
                  work,
                  Map.of(),
                  Cli.words(
                      home.resolve("bin/puzzlemill"),
                      "run",
                      home.resolve("fixtures/guides/train.parquet"),
                      home.resolve("fixtures/formats/nurikabe-puzzlekit.json"),
                      "--port",
                      0,
                      "--output",
                      "out.parquet"))
              .exit();

      assertThat(exit.status()).as(exit.err()).isZero();
      assertThat(Cli.call("solve", work.resolve("out.parquet")).column("kind"))
          .contains("sudoku", "nurikabe");
      assertThat(call("find", home, "-newer", start).out()).isEmpty();
    } finally {
      call("chmod", "-R", "u+w", home);
    }
  }

  @Test
  void itListsTheLicenceOfEveryLibrary() throws IOException {
    String licences = Files.readString(home.resolve("THIRD-PARTY.txt"));

    assertThat(home.resolve("lib").toFile().list())
        .hasSizeGreaterThan(50)
        .allMatch(
            jar ->
                jar.startsWith("puzzlemill-")
                    || licences.contains(":" + jar.replaceFirst("-\\d+\\.\\d.*", ":")));
    assertThat(home.resolve("bin/puzzlemill.cmd")).exists();
    assertThat(home.resolve("plugins")).isDirectory();
  }

  @Test
  void everyLibraryHasItsOwnLicenceFilesOrAStandardText() throws IOException {
    Path licences = home.resolve("licences");
    List<MatchResult> libraries =
        Pattern.compile("(?m)^ +((?:\\([^)]+\\) )+).*\\([\\w.-]+:([\\w.-]+):(\\S+) - ")
            .matcher(Files.readString(home.resolve("THIRD-PARTY.txt")))
            .results()
            .toList();

    assertThat(libraries)
        .hasSize(
            home.resolve("lib").toFile().list((lib, jar) -> !jar.startsWith("puzzlemill-")).length);
    for (MatchResult library : libraries) {
      String name = library.group(2);
      List<String> own = licenceFilesIn(name + "-" + library.group(3) + ".jar");
      assertThat(own)
          .allSatisfy(file -> assertThat(licences.resolve(name).resolve(file)).isNotEmptyFile());
      if (own.isEmpty()) {
        assertThat(library.group(1).split("[()]", -1))
            .as("a standard text for " + name)
            .anyMatch(id -> Files.exists(licences.resolve("standard/" + id + ".txt")));
      }
      if (own.isEmpty() && library.group(1).matches(".*\\((MIT\\)|BSD).*")) {
        assertThat(licences.resolve("README.txt"))
            .as("the copyright holder")
            .content()
            .contains(name);
      }
    }
    assertThat(licences.resolve("standard").toFile().listFiles())
        .allSatisfy(
            text ->
                assertThat(text).content().containsIgnoringCase("warranties").doesNotContain("${"));
  }

  private static List<String> licenceFilesIn(String jar) throws IOException {
    try (ZipFile zip = new ZipFile(home.resolve("lib").resolve(jar).toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.matches("(?i).*(licen[cs]e|notice|copying)[^/]*"))
          .filter(name -> !name.endsWith(".class"))
          .toList();
    }
  }

  /** With CVE-2026-22028, Preact takes JSON whose constructor is null for an element. */
  @Test
  void preactRendersOnlyElementsThatItMadeItself() throws IOException {
    File[] jars = home.resolve("lib").toFile().listFiles((lib, jar) -> jar.startsWith("preact-"));

    assertThat(jars).hasSize(1);
    try (ZipFile zip = new ZipFile(jars[0])) {
      ZipEntry module =
          zip.stream()
              .filter(entry -> entry.getName().endsWith("/dist/preact.module.js"))
              .findFirst()
              .orElseThrow();
      assertThat(new String(zip.getInputStream(module).readAllBytes(), UTF_8))
          .containsPattern("if\\(void 0!==\\w\\.constructor\\)return null");
    }
  }

  @Test
  void theShellCompletesCommandsOptionsChoicesAndFiles() throws IOException {
    Files.writeString(folder.resolve("my puzzles.txt"), "");
    String complete =
        """
        eval "$("$0" completion)"
        completer=$(complete -p puzzlemill | sed 's/.*-F //; s/ .*//')
        for line; do
          COMP_LINE="puzzlemill $line" COMP_WORDS=(puzzlemill $line)
          COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
          $completer
          echo "${COMPREPLY[*]}"
        done
        """;
    List<String> lines =
        List.of(
            "so",
            "solve --time",
            "run --bp m",
            "solve a.txt my",
            "cnf --box 3x2 my",
            "export --output my");

    assertThat(
            call(Cli.program("bash"), "-c", complete, home.resolve("bin/puzzlemill"), lines).out())
        .isEqualTo("solve\n--time-limit\nmax-product\n" + "my puzzles.txt\n".repeat(3));
  }

  @Test
  void theLibrarysExampleRunsOnTheSolverAndSat4jAlone() throws IOException {
    Matcher example =
        Pattern.compile("(?s)```java\n(.*?)```.*?```text\n(.*?)```")
            .matcher(Files.readString(home.resolve("docs/library.md")));
    assertThat(example.find()).isTrue();
    String jars =
        Arrays.stream(home.resolve("lib").toFile().listFiles())
            .map(File::toString)
            .filter(jar -> jar.matches(".*/(puzzlemill-solver|org.ow2.sat4j|jspecify)[^/]*"))
            .collect(joining(File.pathSeparator));

    Cli.Exit exit =
        call(
            Path.of(System.getProperty("java.home"), "bin/java"),
            "-cp",
            jars,
            Files.writeString(folder.resolve("Example.java"), example.group(1)));

    assertThat(exit.err()).isEmpty();
    assertThat(exit.out()).isEqualTo(example.group(2));
  }
}
