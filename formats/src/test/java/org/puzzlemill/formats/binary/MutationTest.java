package org.puzzlemill.formats.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.puzzlemill.formats.binary.Binaries.fixture;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.BadInputException;

/** A damaged file is refused in one line, or gives all its records. */
@Timeout(600)
@Tag("long")
class MutationTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final int ROUNDS = Integer.getInteger("rounds", 300);

  private interface Mutant {
    byte[] of(SplittableRandom random) throws IOException;
  }

  private static List<String> records(String name, byte[] file) throws IOException {
    return name.endsWith("xlsx")
        ? List.copyOf(Binaries.sheets(file, null).values())
        : Binaries.shown(Binaries.items(name, file));
  }

  private static byte[] mutate(byte[] file, int from, int to, SplittableRandom random) {
    byte[] mutant = file.clone();
    int at = random.nextInt(from, to);
    int end = Math.min(to, at + 1 + random.nextInt(5));
    switch (random.nextInt(4)) {
      case 0 -> mutant[at] ^= (byte) (1 << random.nextInt(8));
      case 1 -> mutant[at] = (byte) random.nextInt();
      case 2 -> Arrays.fill(mutant, at, end, (byte) (random.nextBoolean() ? 0 : 0xFF));
      default -> System.arraycopy(file, random.nextInt(file.length - 5), mutant, at, end - at);
    }
    return mutant;
  }

  private static void tryMutants(
      String name, int rounds, Mutant mutants, Consumer<List<String>> unlessRefused)
      throws IOException {
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] mutant = mutants.of(new SplittableRandom(SEED * 1_000_000 + round));
      try {
        unlessRefused.accept(records(name, mutant));
      } catch (BadInputException e) {
        assertThat(e.getMessage()).hasLineCount(1).hasSizeLessThan(250);
        refused++;
      } catch (IOException | RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + SEED + ", round " + round, e);
      }
    }
    assertThat(refused).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "none",
        "snappy",
        "gzip",
        "lz4",
        "categories",
        "pages-v2",
        "deltas",
        "lists",
        "nested",
        "types"
      })
  void parquetKeepsItsNumberOfRows(String base) throws IOException {
    String name = base + ".parquet";
    byte[] file = fixture(name);
    int rows = records(name, file).size();
    tryMutants(
        name,
        ROUNDS,
        random -> mutate(file, 4, file.length, random),
        found -> assertThat(found).hasSize(rows));
  }

  @Test
  void parquetWithChecksumsKeepsItsValues() throws IOException {
    byte[] file = fixture("checksums.parquet");
    int footer = (file[file.length - 8] & 0xFF) + 256 * file[file.length - 7];
    List<String> rows = records("parquet", file);
    tryMutants(
        "parquet",
        ROUNDS,
        random -> mutate(file, 4, file.length - 8 - footer, random),
        found -> assertThat(found).isEqualTo(rows));
  }

  @ParameterizedTest
  @ValueSource(strings = {"grids.npy", "fortran.npy", "unicode.npy", "pairs.npy", "version-3.npy"})
  void anArrayKeepsItsNumberOfRecords(String name) throws IOException {
    byte[] file = fixture(name);
    tryMutants(
        name,
        ROUNDS,
        random -> mutate(file, 0, 160, random),
        found -> assertThat(found).hasSize(12));
  }

  @Test
  void anArchiveKeepsItsValues() throws IOException {
    byte[] file = fixture("split.npz");
    List<String> records = records("npz", file);
    ZipArchiveEntry first;
    try (ZipFile zip = Binaries.zip(file)) {
      first = zip.getEntry("x_train.npy");
    }
    int start = (int) first.getDataOffset();
    tryMutants(
        "npz",
        ROUNDS,
        random -> mutate(file, start, start + (int) first.getCompressedSize(), random),
        found -> assertThat(found).isEqualTo(records));
  }

  @Test
  void aWorkbookKeepsItsValues() throws IOException {
    byte[] file = fixture("book.xlsx");
    List<String> sheets = records("xlsx", file);
    tryMutants(
        "xlsx",
        ROUNDS / 2,
        random -> mutate(file, 0, file.length, random),
        found -> assertThat(found).isEqualTo(sheets));
  }

  /** Such XML may rightly mean something else, so only the manner of a refusal is checked. */
  @Test
  void aWorkbookWithWrongXmlUnderRightChecksumsThrowsNothingElse() throws IOException {
    Map<String, byte[]> parts = new TreeMap<>();
    try (ZipFile zip = Binaries.zip(fixture("book.xlsx"))) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          parts.put(entry.getName(), in.readAllBytes());
        }
      }
    }
    List<String> names = new ArrayList<>(parts.keySet());
    Mutant repacked =
        random -> {
          Map<String, byte[]> mutant = new TreeMap<>(parts);
          mutant.compute(
              names.get(random.nextInt(names.size())),
              (name, part) -> mutate(part, 0, part.length, random));
          return Crafted.zip(mutant);
        };
    tryMutants("xlsx", ROUNDS / 2, repacked, found -> {});
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy.parquet", "grids.npy", "fortran.npy", "book.xlsx"})
  void aFileThatIsCutAnywhereIsRefused(String name) {
    byte[] file = fixture(name);
    for (int length = 0; length < file.length; length += 1 + length / 100) {
      byte[] start = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> records(name, start))
          .as("%d bytes", length)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("damaged or cut short");
    }
  }
}
