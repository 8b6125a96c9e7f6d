package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the guides' commands in a shell. A block of text has lines that the block before it prints;
 * … stands for anything.
 */
class GuidesIT {
  private static final Pattern STEP =
      Pattern.compile("(?s)```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?");

  @TempDir Path folder;

  @Test
  void aDatasetIsCleanedAndGraded() throws Exception {
    assertThat(follow("clean-a-dataset.md")).containsExactly(1, 1, 0);
    assertThat(Cli.call("solve", folder.resolve("clean.parquet"), "--keep-columns").rows())
        .allMatch(row -> !row.get("prediction").isEmpty())
        .extracting(row -> Integer.valueOf(row.get("id")))
        .isEqualTo(IntStream.range(100, 130).boxed().toList());
  }

  @Test
  void aBookIsGatedAndMended() throws Exception {
    assertThat(follow("check-a-puzzle-book.md")).containsExactly(1, 1, 0);
  }

  /** Returns each block's exit status. */
  private List<Integer> follow(String guide) throws Exception {
    for (String name : List.of("test.parquet", "train.parquet", "book.xlsx")) {
      Files.copy(Cli.fixture("guides").resolve(name), folder.resolve(name));
    }
    List<Integer> statuses = new ArrayList<>();
    for (MatchResult step :
        STEP.matcher(Files.readString(Cli.ROOT.resolve("docs").resolve(guide)))
            .results()
            .toList()) {
      ProcessBuilder shell =
          new ProcessBuilder("sh", "-ec", step.group(1))
              .directory(folder.toFile())
              .redirectErrorStream(true);
      shell
          .environment()
          .put("PATH", Cli.SCRIPT.getParent() + File.pathSeparator + System.getenv("PATH"));
      Process process = shell.start();
      String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      statuses.add(process.waitFor());
      requireNonNullElse(step.group(2), "")
          .lines()
          .forEach(
              line ->
                  assertThat(printed)
                      .containsPattern(
                          "(?m)^" + Pattern.quote(line).replace("…", "\\E.*\\Q") + "$"));
    }
    return statuses;
  }
}
