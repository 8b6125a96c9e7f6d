package org.puzzlemill.solver.batch.scratch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class TemporaryPathTest {
  @TempDir Path parent;
  @TempDir Path elsewhere;

  private static String permissions(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private Path leftFolder(String id) throws IOException {
    Path folder = Files.createDirectory(parent.resolve(".puzzlemill-" + id + ".part"));
    Files.writeString(Files.createDirectory(folder.resolve("inner")).resolve("data"), "data");
    return folder;
  }

  @Test
  void aScratchFileHasNoNameWhileItIsInUse() throws IOException {
    try (FileChannel file = Scratch.open(parent)) {
      assertThat(file.write(ByteBuffer.allocate(5))).isEqualTo(5);
      assertThat(parent).isEmptyDirectory();
    }
  }

  @Test
  void aFileOrFolderIsPrivateAndLastsUntilItIsClosed() throws IOException {
    try (TemporaryPath file = TemporaryPath.privateFile(parent);
        TemporaryPath folder = TemporaryPath.privateFolder(parent)) {
      Files.writeString(folder.path().resolve("data"), "data");
      TemporaryPath.clearAbandoned(parent);

      assertThat(permissions(file.path())).isEqualTo("rw-------");
      assertThat(permissions(folder.path())).isEqualTo("rwx------");
    }
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void whatNoProcessHoldsIsClearedWithoutFollowingLinks() throws IOException {
    Path kept = Files.writeString(elsewhere.resolve("kept"), "kept");
    Files.createSymbolicLink(leftFolder("1").resolve("link"), elsewhere);
    Files.createFile(parent.resolve(".puzzlemill-1.lock"));
    leftFolder("2");
    Files.createSymbolicLink(parent.resolve(".puzzlemill-3.part"), elsewhere);
    Files.createFile(parent.resolve(".download.part"));

    TemporaryPath.clearAbandoned(parent);

    assertThat(parent.toFile().list()).containsExactly(".download.part");
    assertThat(kept).hasContent("kept");
  }

  @Test
  void rootLeavesAnotherUsersFolderAlone() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a folder away");
    Path folder = leftFolder("1");
    Files.setAttribute(folder, "unix:uid", 12_345);

    TemporaryPath.clearAbandoned(parent);

    assertThat(folder.resolve("inner/data")).exists();
  }
}
