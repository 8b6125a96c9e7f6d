package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;

class InspectCommandTest {
  @Test
  void theManualsExampleIsWhatItPrints() throws IOException {
    String manual = Files.readString(Cli.ROOT.resolve("docs/input-formats.md"));
    String shown =
        manual.substring(manual.indexOf("  layout "), manual.indexOf("             ..."));

    assertThat(Cli.call("inspect", Cli.fixture("layouts/prompt-completion.jsonl")).out())
        .contains(shown);
  }

  @Test
  void eachFileIsDescribedByItselfWithWhatWasLeftOut(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.md"), "Nothing here.");
    Files.writeString(
        folder.resolve("b.csv"), "Week 1\nid,puzzle,stars\nw\u001b,1..4.4....2.2..3,5\nv,1..4,2\n");

    Cli.Exit exit = Cli.call("inspect", folder);

    assertThat(exit.status()).isZero();
    assertThat(exit.out())
        .containsSubsequence(
            "a.md",
            "not read",
            "no puzzle was found",
            "b.csv",
            "CSV",
            "1 sudoku",
            "1 invalid",
            "'id': label",
            "'puzzle': puzzle",
            "'stars': ignored",
            "line 4: found 4 cells",
            "1 line",
            "'Week 1'",
            "| 1 . | . 4 |")
        .doesNotContain("\u001b");
  }
}
