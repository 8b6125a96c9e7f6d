package org.puzzlemill.system.manual;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Deployment;

/**
 * Runs each page's shell commands, in order and in one shell. A block of text has lines that the
 * block before it prints; … stands for anything. Left out are the commands that build, and the
 * benchmarks.
 */
@Tag("long")
class ManualIT {
  private static final Pattern STEP =
      Pattern.compile("(?s)```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?");
  private static final Set<String> GUIDES =
      Set.of("clean-a-dataset.md", "check-a-puzzle-book.md", "make-a-benchmark.md");
  private static final String END = "=== status ";

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Cli.ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(Cli.ROOT.resolve("README.md")), docs.sorted())
          .filter(
              page ->
                  page.toString().endsWith(".md")
                      && !GUIDES.contains(page.getFileName().toString()))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandFinishesItsJob(Path page) throws Exception {
    assertThat(follow(page)).allMatch(status -> status <= 1);
  }

  @Test
  void aDatasetIsCleanedAndGraded() throws Exception {
    assertThat(followGuide("clean-a-dataset.md")).containsExactly(1, 1, 0, 0);

    assertThat(Cli.call("solve", folder.resolve("clean.parquet"), "--keep-columns").rows())
        .allMatch(row -> !row.get("prediction").isEmpty())
        .extracting(row -> Integer.valueOf(row.get("id")))
        .isEqualTo(IntStream.range(100, 130).boxed().toList());
  }

  @Test
  void aBookIsGatedAndFixed() throws Exception {
    assertThat(followGuide("check-a-puzzle-book.md")).containsExactly(1, 1, 1, 1, 0, 0, 0, 0);
    assertThat(Files.readString(folder.resolve("book.html")).split("<svg", -1)).hasSize(1 + 2 * 11);
  }

  @Test
  void aBenchmarkIsMadeAndGraded() throws Exception {
    assertThat(followGuide("make-a-benchmark.md")).containsOnly(0);
  }

  @Test
  void everyLinkLeadsToAFileAndAHeading() throws IOException {
    for (Path page :
        Stream.of(
                pages().stream(),
                GUIDES.stream().map(Cli.ROOT.resolve("docs")::resolve),
                Stream.of(Cli.ROOT.resolve("CHANGELOG.md")))
            .flatMap(some -> some)
            .toList()) {
      for (MatchResult link :
          Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]*))?\\)")
              .matcher(Files.readString(page))
              .results()
              .toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).exists();
        if (link.group(2) != null) {
          assertThat(
                  Files.readAllLines(target).stream()
                      .filter(line -> line.startsWith("#"))
                      .map(
                          line ->
                              line.toLowerCase(Locale.ROOT)
                                  .replaceAll("[^\\w -]", "")
                                  .strip()
                                  .replace(' ', '-')))
              .as("%s in %s", link.group(), page)
              .contains(link.group(2));
        }
      }
    }
  }

  private List<Integer> followGuide(String guide) throws Exception {
    PathUtils.copyDirectory(Cli.fixture("guides"), folder);
    return follow(Cli.ROOT.resolve("docs").resolve(guide));
  }

  /** Returns each command's exit status, which for any program but ours is 0 or 2. */
  private List<Integer> follow(Path page) throws Exception {
    Map<String, Integer> ports =
        Map.of(
            "8080",
            Deployment.freePort(),
            "8081",
            Deployment.freePort(),
            "9092",
            Deployment.freePort());
    // The services get other ports than their usual ones, which may be in use here.
    Path launcher =
        Files.writeString(
            folder.resolve("puzzlemill"),
            """
        #!/bin/sh
        case $1 in
          serve | aggregator) export PUZZLEMILL_PORT=8080 ;;
          ingest) export PUZZLEMILL_PORT=8081 ;;
          broker) export PUZZLEMILL_PORT=9092 ;;
          *) export PUZZLEMILL_PORT=0 ;;
        esac
        case $1 in ingest | aggregator | worker) export PUZZLEMILL_BOOTSTRAP_SERVERS=127.0.0.1:9092 ;; esac
        exec "$SCRIPT" "$@"
        """
                .transform(text -> moved(text, ports)));
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    for (String name : List.of("fixtures", "deploy")) {
      Files.createSymbolicLink(folder.resolve(name), Cli.ROOT.resolve(name));
    }
    List<MatchResult> steps = STEP.matcher(Files.readString(page)).results().toList();
    StringBuilder script = new StringBuilder("trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT\n");
    for (MatchResult step : steps) {
      step.group(1)
          .replace("\\\n", " ")
          .lines()
          .filter(line -> !line.matches("(mvn|benchmarks/run) .*"))
          .forEach(line -> script.append(command(moved(line, ports))));
      script.append("echo '=== step'\n");
    }

    String printed =
        new Launched(
                folder,
                Map.of(
                    "SCRIPT",
                    Cli.SCRIPT.toString(),
                    "PATH",
                    folder + File.pathSeparator + System.getenv("PATH")),
                Cli.words(Cli.program("bash"), "-c", "exec 2>&1\n" + script))
            .exit()
            .out();

    String[] outputs = printed.split("=== step\n", -1);
    assertThat(outputs).as(printed).hasSize(steps.size() + 1);
    for (int i = 0; i < steps.size(); i++) {
      String output = outputs[i];
      assertThat(output).doesNotContainPattern(END + "(?![01]\n)");
      requireNonNullElse(steps.get(i).group(2), "")
          .lines()
          .forEach(
              line ->
                  assertThat(output)
                      .containsPattern(
                          "(?m)^" + Pattern.quote(line).replace("…", "\\E.*\\Q") + "$"));
    }
    return Pattern.compile(END + "(\\d+)")
        .matcher(printed)
        .results()
        .map(status -> Integer.valueOf(status.group(1)))
        .toList();
  }

  private static String command(String line) {
    Stream.of("cadical", "curl", "docker-compose", "kustomize")
        .filter(line::contains)
        .forEach(Cli::program);
    String command = line.replaceFirst(" +# .*", "");
    return command
        + (command.endsWith("&") || command.contains("puzzlemill ") ? "" : " || (exit 2)")
        + "\necho \""
        + END
        + "$?\"\n";
  }

  private static String moved(String text, Map<String, Integer> ports) {
    return Pattern.compile("\\b(8080|8081|9092)\\b")
        .matcher(text)
        .replaceAll(port -> ports.get(port.group()).toString());
  }
}
