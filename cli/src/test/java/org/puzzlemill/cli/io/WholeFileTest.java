package org.puzzlemill.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeFileTest {
  @TempDir Path folder;

  private static String mode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----"})
  void aReplacedFileKeepsItsPermissionsAndItsDraftIsPrivate(String mode) throws IOException {
    Path target = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString(mode));

    try (WholeFile file = new WholeFile(target)) {
      assertThat(mode(file.draft())).isEqualTo("rw-------");
      Files.writeString(file.draft(), "new");
      file.commit();
    }

    assertThat(target).hasContent("new");
    assertThat(mode(target)).isEqualTo(mode);
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aNewFileOfTheLongestNameIsLikeAnyOther() throws IOException {
    Path target = folder.resolve("n".repeat(255));

    try (WholeFile file = new WholeFile(target)) {
      file.commit();
    }

    assertThat(mode(target)).isEqualTo(mode(Files.createFile(folder.resolve("other"))));
  }
}
