package org.puzzlemill.splits.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.StoredFile;

class SplitRequestTest {
  @TempDir Path folder;
  private SplitRequest.Standing standing = SplitRequest.Standing.IDLE;

  @BeforeEach
  void writeInput() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.txt"), ".".repeat(81));
  }

  /** The options are names and values in turn. */
  private SplitRequest.Prepared prepare(String... options) {
    Map<String, String> given = new HashMap<>(Map.of("results", "out"));
    for (int at = 0; at < options.length; at += 2) {
      given.put(options[at], options[at + 1]);
    }
    return new SplitRequest(List.of("in"), folder.toString(), new Options(given))
        .prepare(Locations.ANY, run -> standing);
  }

  private String id(String... options) {
    return prepare(options).owner().id();
  }

  private Path addPart(String run) throws IOException {
    return Files.createFile(folder.resolve("out/part-000000-" + run + ".parquet"));
  }

  @Test
  void theSameRequestIsTheSameRunUnlessItIsFreshOrWasEnded() throws IOException {
    String first = id();
    Path part = addPart(first);
    assertThat(id("goal", "classify", "results", "./out/")).isEqualTo(first);
    assertThat(part).exists();

    String fresh = id("fresh", "true");
    assertThat(fresh).isNotEqualTo(first).isEqualTo(id());
    assertThat(part).doesNotExist();

    standing = SplitRequest.Standing.ENDED;
    assertThat(id()).isNotEqualTo(fresh);
  }

  @Test
  void anotherRunsPartsAreNotReplacedUnasked() throws IOException {
    Path part = addPart(id());
    Files.createFile(folder.resolve("out/_SUCCESS"));

    assertThatThrownBy(() -> id("goal", "solve"))
        .hasMessageContaining("of other inputs or options");
    Files.writeString(folder.resolve("in/b.txt"), ".".repeat(81));
    assertThatThrownBy(this::id).hasMessageContaining("from before the input changed");
    assertThat(part).exists();
  }

  @Test
  void somebodyElsesFilesAreNeverTouched() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Path notes = Files.createFile(out.resolve("notes.txt"));
    Path foreign = Files.createFile(out.resolve("part-00000.parquet"));
    assertThatThrownBy(() -> id("fresh", "true")).hasMessageContaining("holds other results");

    Files.delete(foreign);
    id();
    id("fresh", "true");
    assertThat(notes).exists();
  }

  @Test
  void resultsWithinTheInputAreNoPartOfIt() throws IOException {
    String run = id("results", "in/out");
    Files.createFile(folder.resolve("in/out/part-000000-" + run + ".parquet"));

    assertThat(prepare("results", "in/out").files())
        .extracting(StoredFile::name)
        .containsExactly("in/a.txt");
    assertThatThrownBy(() -> id("results", "in")).hasMessageContaining("cannot be the input");
  }

  @ParameterizedTest
  @CsvSource({
    "duplicates, true, PARTITION BY canonical",
    "against, other.txt, WHERE canonical IN",
    "shared-solutions, true, PARTITION BY solution",
    "keep-originals, true, --keep-columns"
  })
  void whatNeedsAllRecordsIsRefusedByNameBeforeAnythingIsWritten(
      String option, String value, String advice) {
    assertThatThrownBy(() -> id(option, value))
        .hasMessageStartingWith("--" + option)
        .hasMessageContaining(advice);
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
