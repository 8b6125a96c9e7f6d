package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.io.WholeFile;

/** What processes leave beside their output, and do to each other's drafts. */
@Tag("long")
class DraftsIT {
  @TempDir Path folder;
  @TempDir Path results;

  private List<String> files() {
    return List.of(results.toFile().list());
  }

  private List<String> generate() {
    return Cli.words("generate", "--count", 1, "--output", results.resolve("one.txt"));
  }

  @Test
  void theNextCommandClearsWhatAKilledOneLeftAndNothingElse() throws IOException {
    Files.createFile(results.resolve(".download.part"));
    // It waits for its standard input, with a draft and a spool open.
    try (Launched waiting =
        new Launched(folder, "solve", "--keep-columns", "--output", results.resolve("out.csv"))) {
      Cli.await(
          "a draft",
          () -> files().stream().anyMatch(name -> name.matches("\\.puzzlemill-.*\\.part")));
      List<String> drafts = files().stream().filter(name -> !name.endsWith(".spool")).toList();

      assertThat(Launched.run(folder, generate()).status()).isZero();
      assertThat(waiting.isAlive()).isTrue();
      assertThat(files()).containsAll(drafts);
    }
    assertThat(files()).hasSizeGreaterThan(2);

    assertThat(Cli.call(generate()).status()).isZero();
    assertThat(files()).containsExactlyInAnyOrder(".download.part", "one.txt");
  }

  @Test
  void aDraftStaysLockedWhateverElseItsProcessOpens() throws IOException {
    try (WholeFile file = new WholeFile(results.resolve("out.csv"))) {
      Files.writeString(file.draft(), "by its path");
      assertThat(Cli.call(generate()).status()).isZero();

      assertThat(Launched.run(folder, generate()).status()).isZero();
      assertThat(file.draft()).hasContent("by its path");
    }
  }
}
