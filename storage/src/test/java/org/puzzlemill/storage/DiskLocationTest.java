package org.puzzlemill.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskLocationTest {
  @TempDir Path folder;

  private Location at(String name) {
    return Locations.ANY.at(folder.resolve(name).toString());
  }

  private List<StoredFile> walk(String name) {
    List<StoredFile> files = new ArrayList<>();
    at(name).walk(name, any -> false, files::add);
    return files;
  }

  @Test
  void aFolderIsWalkedInOrderWithoutHiddenFilesAndCircles() throws IOException {
    for (String name : List.of("b.txt", "a/z.txt", ".git/x", "_SUCCESS", "_manifest.json")) {
      at("in/" + name).write(new byte[1]);
    }
    Files.createSymbolicLink(folder.resolve("in/a/up"), folder.resolve("in"));

    assertThat(walk("in")).extracting(StoredFile::name).containsExactly("in/a/z.txt", "in/b.txt");
    assertThatThrownBy(() -> walk("out")).hasMessage("out: no such file or folder");
  }

  @Test
  void aFileAppearsWholeOrNotAtAll() {
    try (NewFile dropped = at("out/dropped").create();
        NewFile kept = at("out/kept").create()) {
      dropped.stream().write('x');
      kept.stream().write('y');
      assertThat(folder.resolve("out/kept")).doesNotExist();
      kept.commit();
    }

    assertThat(at("out").sizes()).containsOnlyKeys("kept");
    assertThat(folder.resolve("out/kept")).hasContent("y");
  }

  @Test
  void onlyTheFirstOfTwoWritersWins() {
    assertThat(at("owner").writeIfAbsent(new byte[] {'a'})).isTrue();
    assertThat(at("owner").writeIfAbsent(new byte[] {'b'})).isFalse();

    assertThat(folder.resolve("owner")).hasContent("a");
    assertThat(at("").sizes()).containsOnlyKeys("owner");
  }

  @Test
  void aFileThatChangesFailsByName() throws IOException {
    Path path = Files.writeString(folder.resolve("in"), "0123456789");
    StoredFile file = walk("in").get(0);
    assertThat(file.<byte[]>read(all -> all.bytes(2, 3))).asString().isEqualTo("234");

    InputStream begun = file.location().open(file.stamp(), 0, 10);
    Files.setLastModifiedTime(Files.writeString(path, "9876543210"), FileTime.fromMillis(1000));

    assertThatThrownBy(begun::close).hasMessage(path + " changed while it was being read");
    assertThatThrownBy(() -> file.stream(InputStream::read)).hasMessageContaining("changed");
    Files.delete(path);
    assertThatThrownBy(() -> file.stream(InputStream::read)).hasMessageContaining("disappeared");
  }

  @Test
  void aFileInThePlaceOfAFolderIsNamed() throws IOException {
    Files.createFile(folder.resolve("out"));

    assertThatThrownBy(() -> at("out/part").create())
        .hasMessageEndingWith("out cannot be written: it is not a folder");
  }
}
