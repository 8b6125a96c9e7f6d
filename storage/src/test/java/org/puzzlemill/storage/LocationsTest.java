package org.puzzlemill.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

class LocationsTest {
  @TempDir Path folder;
  private Path open;
  private Path secret;
  private Locations allowed;

  @BeforeEach
  void allowOneFolderAndOnePrefix() throws IOException {
    open = Files.createDirectory(folder.resolve("open"));
    secret =
        Files.writeString(
            Files.createDirectory(folder.resolve("open-not")).resolve("secret"), "secret");
    allowed = Locations.of(Options.NONE.with(Locations.ALLOW, open + ", s3://books/open/"));
  }

  private static void assertNotAllowed(Runnable use) {
    assertThatThrownBy(use::run)
        .isInstanceOfSatisfying(
            StorageException.class,
            e -> assertThat(e.trouble()).isEqualTo(StorageException.Trouble.NOT_ALLOWED));
  }

  @Test
  void nothingIsAllowedByDefault() {
    assertNotAllowed(() -> Locations.of(Options.NONE).at(open.toString()));
    assertNotAllowed(() -> Locations.of(Options.NONE).at("s3://books/open"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/..",
        "/../open-not/secret",
        "-not/secret",
        "/new/../../open-not",
        "/link",
        "/link/secret",
        "/dangling",
        "/link/../open-not"
      })
  void noPathLeadsOut(String ending) throws IOException {
    Files.createSymbolicLink(open.resolve("link"), secret.getParent());
    Files.createSymbolicLink(open.resolve("dangling"), folder.resolve("new"));

    assertNotAllowed(() -> allowed.at(open + ending));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s3://books",
        "s3://books/open-not/x",
        "s3://books2/open",
        "s3://books/open/../x",
        "s3://books/open//x",
        "s3://books/open/./x"
      })
  void noKeyLeadsOut(String address) {
    assertNotAllowed(() -> allowed.at(address));
  }

  @Test
  void whatLiesBelowIsAllowedBeforeItExists() {
    assertThat(allowed.at(open + "/a/b").address()).isEqualTo(open + "/a/b");
    assertThat(allowed.at("S3://books/open/a b/").address()).isEqualTo("s3://books/open/a b");
  }

  @Test
  void aLinkIsCheckedWhenItIsUsed() throws IOException {
    Location later = allowed.at(open + "/later");
    Files.createSymbolicLink(open.resolve("later"), secret.getParent());

    assertNotAllowed(() -> later.child("secret").read());
    assertNotAllowed(() -> later.child("secret").write(new byte[1]));
    assertNotAllowed(() -> later.child("secret").delete());
    assertNotAllowed(() -> allowed.at(open.toString()).walk("open", any -> false, file -> {}));
    assertThat(secret).hasContent("secret");
  }

  @Test
  void writingReplacesALinkAndNotItsTarget() throws IOException {
    Files.createSymbolicLink(open.resolve("part"), secret);

    allowed.at(open.toString()).child("part").write(new byte[] {'x'});

    assertThat(secret).hasContent("secret");
    assertThat(open.resolve("part")).hasContent("x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "gs://books/x", "s3://", "s3://a b/c"})
  void otherNamesAreRefused(String name) {
    assertThatThrownBy(() -> Locations.ANY.at(name)).isInstanceOf(BadInputException.class);
  }
}
