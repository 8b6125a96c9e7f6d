package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/**
 * This module's tests run in a heap of 256 MB. An endless input that is not refused would never
 * end.
 */
@Tag("long")
class LimitsTest {
  private static final String PUZZLE = "1..4.4....2.2..3\n";

  private static InputStream endless(String start, String repeated) {
    return new SequenceInputStream(
        new ByteArrayInputStream(start.getBytes(UTF_8)),
        endless(repeated.repeat(1000).getBytes(UTF_8)));
  }

  private static InputStream endless(byte[] repeated) {
    return new SequenceInputStream(
        Collections.enumeration(
            new AbstractList<InputStream>() {
              @Override
              public InputStream get(int index) {
                return new ByteArrayInputStream(repeated);
              }

              @Override
              public int size() {
                return Integer.MAX_VALUE;
              }
            }));
  }

  /** The refusal of the file, or the cause of its last record. */
  private static String complaint(InputStream bytes, String... options) {
    try {
      List<Entry> entries = MemoryCorpus.read(bytes, options);
      return ((Entry.Unreadable) entries.get(entries.size() - 1).content()).cause();
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "``               | 1          | line 1 is longer than the limit of 8 MB",
        "a,puzzle\\n      | \"x,       | line 2 is longer than the limit of 8 MB",
        "{\"a\":          | [          | nested deeper than the limit of 200",
        "``               | [          | nested deeper than the limit of 200",
        "``               | {\"a\":    | nested deeper than the limit of 200",
        "{\"puzzle\": \"  | 1          | limit of 8 MB",
        "{\"puzzle\": [   | 1,         | limit of 8 MB",
        "{                | \"a\":1,   | limit of 8 MB",
        "``               | <a>        | nested deeper than the limit of 200",
        "<game data=\"    | 1          | limit of 8 MB",
        "p cnf 2000000000 1\\n | 1 0\\n | over the limit of 1,000,000",
        "p cnf 2 2000000000\\n | 1 0\\n | limit of 8 MB",
        "``               | a && b\\n  | limit of 8 MB"
      })
  void anEndlessInputIsRefusedByName(String start, String repeated, String words) {
    assertThat(complaint(endless(start.replace("\\n", "\n"), repeated.replace("\\n", "\n"))))
        .contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1",
        "1 ",
        "1,",
        "a",
        "a ",
        "\"",
        ".",
        ":",
        "1:",
        "?",
        "(",
        "a&&",
        "\",",
        " ",
        "123456789012 ",
        "puzz.link/p?"
      })
  void aLineJustWithinTheLimitIsOneBadRecordAtMost(String repeated) {
    String line = repeated.repeat(8_000_000 / repeated.length()) + "\n";

    for (String head :
        List.of(
            PUZZLE.repeat(5000),
            "id,puzzle\n" + ("1," + PUZZLE).repeat(5000),
            "1..4\n.4..\n..2.\n2..3\n\n".repeat(5000))) {
      assertThat(MemoryCorpus.read(head + line).size()).isBetween(5000, 5001);
    }
  }

  @Test
  void anArchiveThatUnpacksWithoutEndIsRefused() throws IOException {
    byte[] member =
        MemoryCorpus.compress("gz", ("#".repeat(99) + "\n").repeat(10_000).getBytes(UTF_8));
    byte[] nested = PUZZLE.getBytes(UTF_8);
    for (int i = 0; i < 5; i++) {
      nested = MemoryCorpus.compress("zip", nested);
    }

    assertThat(complaint(endless(member))).contains("limit of 64 MB without a puzzle");
    assertThat(complaint(new ByteArrayInputStream(nested)))
        .contains("nested deeper than the limit");
  }

  @Test
  void recordsThatNeverHaveAPuzzleAreRefused() {
    Corpus corpus = Corpus.of("in", endless("", "{\"puzzle\": null}\n"));

    assertThatThrownBy(() -> new CorpusReader(ReadOptions.NONE).read(corpus, entry -> {}))
        .hasMessageContaining("limit of 1,000,000 records in a row");
  }

  @Test
  void anUploadsLimitCountsTheUnpackedBytes() throws IOException {
    InputStream packed = endless(MemoryCorpus.compress("gz", PUZZLE.repeat(1000).getBytes(UTF_8)));

    assertThatThrownBy(
            () ->
                new CorpusReader(ReadOptions.NONE, 1 << 20)
                    .read(Corpus.of("in", packed), entry -> {}))
        .hasMessageContaining("limit of 1 MB unpacked");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "xz", "zstd", "bzip2", "zip", "tar"})
  void aTruncatedArchiveIsAnErrorWhereverItEnds(String format) throws IOException {
    byte[] text = PUZZLE.repeat(3).getBytes(UTF_8);
    byte[] whole =
        format.matches("zip|tar")
            ? MemoryCorpus.archive(format, List.of(Map.entry("a", text), Map.entry("b", text)))
            : MemoryCorpus.compress(format, text);
    assertThat(MemoryCorpus.read(whole)).hasSize(format.matches("zip|tar") ? 6 : 3);

    // A tar is whole once the first of its two empty blocks is.
    for (int length = 1;
        length < (format.equals("tar") ? 5 * 512 : whole.length);
        length += 1 + whole.length / 400) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> MemoryCorpus.read(cut), "%d bytes", length)
          .isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void aChangedByteInAZipIsNoticed() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      zip.setLevel(0);
      zip.putNextEntry(new ZipEntry("a"));
      zip.write(PUZZLE.getBytes(UTF_8));
    }

    assertThat(
            complaint(
                new ByteArrayInputStream(
                    packed.toString(ISO_8859_1).replace("1..4", "1...").getBytes(ISO_8859_1))))
        .contains("damaged");
  }

  @Test
  void xmlEntitiesAreRefused() {
    for (String entity : List.of("\"aaaa\"", "SYSTEM \"nowhere.txt\"")) {
      assertThatThrownBy(
              () ->
                  MemoryCorpus.read(
                      "<?xml version=\"1.0\"?><!DOCTYPE o [<!ENTITY e "
                          + entity
                          + ">]><o><game data=\"&e;\"/></o>"))
          .hasMessageContaining("XML entities are not allowed");
    }
  }

  @Test
  void aBinaryOrEmptyFileHasNoPuzzle() {
    byte[] noise = new byte[5000];
    new Random(1).nextBytes(noise);

    for (byte[] bytes :
        List.of(noise, new byte[0], "\n \n".getBytes(UTF_8), "{}".getBytes(UTF_8))) {
      assertThatThrownBy(() -> MemoryCorpus.read(bytes))
          .hasMessageContaining("no puzzle was found");
    }
  }
}
