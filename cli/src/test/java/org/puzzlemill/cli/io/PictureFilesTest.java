package org.puzzlemill.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;

class PictureFilesTest {
  @TempDir Path folder;

  @Test
  void severalGoIntoAFolderWithAFileForEachRecord() throws Exception {
    String corpus = ".2.434.22.....23\npuzz.link/p?akari/3/1/g2g\nkiller:4x4:nonsense\n";
    Cli.pipe(corpus, "solve", "--output-format", "svg", "--output", folder.resolve("new"));
    Cli.Exit single = Cli.pipe(corpus, "solve", "--output", folder.resolve("one.svg"));

    assertThat(folder.resolve("new").toFile().list())
        .containsExactlyInAnyOrder("1.svg", "2.svg", "3.svg");
    assertThat(folder.resolve("new/3.svg")).content().contains("No board");
    assertThat(single.status()).isEqualTo(2);
    assertThat(single.err()).contains("name a folder");
    assertThat(folder.resolve("one.svg")).doesNotExist();
  }
}
