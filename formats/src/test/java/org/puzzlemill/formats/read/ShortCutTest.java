package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;

/** The short cuts for 9×9 give what the general way gives, which {@code --symbols} forces. */
@Tag("long")
class ShortCutTest {
  private static final String PUZZLE =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  private static final String SOLUTION =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String MARKS =
      PUZZLE
          .chars()
          .mapToObj(
              c -> c == '0' ? "123456789" : "123456789".replaceAll("[^" + (char) c + "]", "."))
          .collect(joining());
  private static final List<String> GRIDS =
      List.of(
          PUZZLE,
          PUZZLE,
          PUZZLE.replace('0', '.'),
          SOLUTION,
          SOLUTION.replace("53", "35"),
          MARKS,
          PUZZLE.substring(1),
          PUZZLE + "1",
          ".".repeat(81),
          MARKS.replaceFirst("123", "132"));
  private static final List<String> WORDS =
      List.of(
          "",
          "",
          "id7",
          "7.2",
          "a b",
          "'=1",
          "=2",
          "größe",
          "//",
          "```",
          "#",
          "-",
          "NA",
          "1E+80",
          "2x2t0:a1a1",
          "2:a1a1",
          "x?y",
          "123456789012345678",
          "w".repeat(40),
          "1".repeat(41),
          "\"",
          "\"a,b\"",
          "\"a\"\"b\"",
          "\u00a0",
          ".---",
          "https://puzz.link/p?slither/2/2/g1g1");

  private final SplittableRandom random = new SplittableRandom(7);

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String dressed(String field) {
    return any(List.of("%s", "%s", "%s", "%s", "\"%s\"", " %s ", "\" %s\"", " \"%s\""))
        .replace("%s", field);
  }

  /** Returns how many records took a short cut. */
  private static int compare(String text) throws IOException {
    List<Entry> entries = new ArrayList<>();
    AtomicInteger shortCuts = new AtomicInteger();
    new CorpusReader(ReadOptions.NONE)
        .read(
            Corpus.of("in", new ByteArrayInputStream(text.getBytes(UTF_8))),
            new RecordSink() {
              @Override
              public void add(Entry entry) {
                entries.add(entry);
              }

              @Override
              public void add(ClassicRecord record) {
                shortCuts.incrementAndGet();
                add(record.toEntry());
              }
            });
    assertThat(entries).containsExactlyElementsOf(MemoryCorpus.read(text, "symbols", "1-9"));
    return shortCuts.get();
  }

  @Test
  void linesAreReadAlike() throws IOException {
    StringBuilder text = new StringBuilder((PUZZLE + "\n").repeat(60));
    for (int line = 0; line < 8000; line++) {
      for (int part = random.nextInt(1, 5); part > 0; part--) {
        text.append(any(random.nextBoolean() ? GRIDS : WORDS));
        text.append(any(List.of(" ", " ", ",", "\t", ":", " # ", "\",\"", "#", "")));
      }
      text.append(any(List.of("\n", "\r\n", "\r")));
    }

    assertThat(compare(text.toString())).isGreaterThan(600);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"puzzle,solution", "id;puzzle;rating", "a\tsolution\tb\tpuzzle", "|puzzle|note|"})
  void tablesAreReadAlike(String header) throws IOException {
    String separator = header.replaceAll("\\w", "").substring(0, 1);
    StringBuilder text = new StringBuilder(header + "\n");
    for (int line = 0; line < 3000; line++) {
      boolean isClean = line < 60;
      StringJoiner row =
          new StringJoiner(
              separator, "", isClean ? "\n" : any(List.of("\n", "\n", "\r\n", separator + "\n")));
      for (String name : header.split(Pattern.quote(separator), -1)) {
        String clean = name.equals("puzzle") ? PUZZLE : name.equals("solution") ? SOLUTION : name;
        String odd = any(clean.length() == 81 && random.nextBoolean() ? GRIDS : WORDS);
        row.add(isClean ? clean : dressed(random.nextBoolean() ? clean : odd));
      }
      text.append(row);
    }

    assertThat(compare(text.toString())).isGreaterThan(300);
  }

  @Test
  void jsonLinesAreReadAlike() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < 2000; line++) {
      text.append("{\"puzzle\": ").append(asJson(line < 60 ? PUZZLE : any(GRIDS)));
      text.append(", \"solution\": ")
          .append(line % 3 == 0 ? "null" : asJson(line < 60 ? SOLUTION : any(GRIDS)));
      text.append(", \"id\": \"").append(any(WORDS).replace("\"", "")).append("\"}\n");
    }

    assertThat(compare(text.toString())).isGreaterThan(400);
  }

  private String asJson(String grid) {
    List<String> cells = List.of(grid.replace('.', 'n').split(""));
    String rows =
        IntStream.range(0, cells.size() / 9)
            .mapToObj(y -> cells.subList(9 * y, 9 * y + 9))
            .toList()
            .toString();
    return any(
        List.of(
            '"' + grid + '"', cells.toString().replace("n", "null"), rows.replace("n", "null")));
  }

  @Test
  void theUsualFormsAllTakeAShortCutOnceSixtyLinesHaveShownTheirRoles() throws IOException {
    for (String line :
        List.of(
            PUZZLE,
            MARKS,
            "5f3a09c1 " + PUZZLE + "  2.3",
            PUZZLE + ":1:" + SOLUTION,
            MARKS + " # hard")) {
      assertThat(compare((line + "\r\n").repeat(63))).as(line).isEqualTo(3);
    }
    for (String row :
        List.of(
            PUZZLE + "," + SOLUTION + ",7",
            '"' + PUZZLE + "\",,\"a, b\"",
            MARKS + "," + SOLUTION + ",")) {
      assertThat(compare("puzzle,solution,id\n" + (row + "\n").repeat(63)))
          .as(row)
          .isBetween(58, 62);
    }
  }

  @Test
  void linesEndAsTheJdksDoWhereverTheBufferDoes() throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.length() < 400_000) {
      text.append(
          any(List.of("\n", "\r", "\r\n", "\t", "é", "\f", "x".repeat(random.nextInt(20)))));
      text.append(random.nextInt(20_000) == 0 ? "y".repeat(150_000) : "");
    }
    Lines lines =
        new Lines(
            new ByteArrayInputStream(text.toString().getBytes(UTF_8)) {
              @Override
              public synchronized int read(byte[] into, int start, int length) {
                return super.read(into, start, Math.min(length, random.nextInt(1, 50)));
              }
            },
            null);
    List<String> found = new ArrayList<>();

    while (lines.advance()) {
      found.add(lines.text());
    }

    assertThat(found).isEqualTo(text.toString().lines().toList());
  }
}
