package org.puzzlemill.formats.read.stretch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/** However a file is cut, and on however many threads, its records are those of one reader. */
@Tag("long")
class StretchesTest {
  private static final String SOLUTION =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

  /** Each is dense in what a cut could tear apart. */
  private enum Sort {
    PLAIN("", random -> puzzle(random) + "\n"),
    LINE_ENDS(
        "\uFEFF",
        random -> puzzle(random) + any(random, "\r\n", "\r\n", "\r\n", "\r\n\r\n", "\r", " \n")),
    LABELS_AND_JUNK(
        "# a list\n",
        random ->
            random.nextInt(20) == 0
                ? any(random, "größe\n", "# note\n", "12345\n", "\n")
                : puzzle(random) + " id" + random.nextInt(999) + "\n"),
    SOLUTIONS_BELOW("", random -> puzzle(random) + "\n" + SOLUTION + "\n"),
    SOME_SOLUTIONS(
        "",
        random ->
            puzzle(random) + "\n" + any(random, "", "", SOLUTION + "\n", "\n" + SOLUTION + "\n")),
    TITLES("", random -> any(random, "", "# Puzzle 7\n", "# Puzzle 8\n\n") + puzzle(random) + "\n"),
    LATE_VARIANTS(
        "",
        random ->
            (random.nextInt(9000) == 0
                    ? any(random, "# antiknight sudoku\n", "# sudoku x\n", "# classic\n")
                    : "")
                + puzzle(random)
                + "\n"),
    TABLE(
        "id,puzzle,solution\n",
        random ->
            random.nextInt(99) + "," + puzzle(random) + "," + any(random, SOLUTION, "") + "\n"),
    QUOTED_LINES(
        "puzzle,note\r\n",
        random ->
            puzzle(random)
                + ","
                + any(random, "x", "\"two\nlines\"", "\"say \"\"no\"\"\n" + SOLUTION + ",y\n\"")
                + "\r\n"),
    JSON_LINES(
        "",
        random ->
            any(
                    random,
                    "{\"puzzle\": \"%s\", \"id\": 7}\n",
                    "{\"id\": \"a\", \"puzzle\": \"%s\"}\n")
                .formatted(puzzle(random))),
    JSON_SHAPES(
        "",
        random ->
            (random.nextInt(3000) > 0
                    ? "{\"puzzle\": \"%s\"}\n"
                    : any(
                        random,
                        "{\"quiz\": \"%s\", \"level\": 3}\n",
                        "{\"puzzle\": \"%s\n",
                        "{\"puzzle\": \"%s\", \"antiknight\": true}\n"))
                .formatted(puzzle(random))),
    LINKS(
        "",
        random ->
            any(random, "https://puzz.link/p?slither/2/2/g1g1#" + "x".repeat(80), puzzle(random))
                + "\n");

    private final String head;
    private final Function<SplittableRandom, String> record;

    Sort(String head, Function<SplittableRandom, String> record) {
      this.head = head;
      this.record = record;
    }

    byte[] text(int bytes) {
      SplittableRandom random = new SplittableRandom(ordinal());
      StringBuilder text = new StringBuilder(head);
      while (text.length() < bytes) {
        text.append(record.apply(random));
      }
      return text.toString().getBytes(UTF_8);
    }
  }

  private static String any(SplittableRandom random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String puzzle(SplittableRandom random) {
    char[] cells = SOLUTION.toCharArray();
    random.ints(80, 0, 81).forEach(cell -> cells[cell] = '.');
    return new String(cells);
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record InMemory(byte[] all) implements RangedFile {
    @Override
    public String name() {
      return "in";
    }

    @Override
    public long size() {
      return all.length;
    }

    @Override
    public InputStream open(long from, long to) {
      return new ByteArrayInputStream(all, (int) from, (int) (to - from));
    }
  }

  private static List<Entry> read(byte[] file, int threads) throws IOException {
    List<Entry> entries = new ArrayList<>();
    CorpusReader.onThreads(ReadOptions.NONE, threads)
        .read(Corpus.of("in", new ByteArrayInputStream(file)), entries::add);
    return entries;
  }

  private static Stretches stretches(byte[] file) {
    return new Stretches(new InMemory(file), ReadOptions.NONE.choices());
  }

  /** Merges neighbours until none join, and then reads each stretch at its line. */
  private static List<Entry> readApart(Stretches file, List<Stretch> cut) throws IOException {
    List<Stretch> all = new ArrayList<>(cut);
    List<Entry> entries = new ArrayList<>();
    long lines = 0;
    while (!all.isEmpty()) {
      Stretch stretch = all.remove(0);
      while (!all.isEmpty()
          && Ends.join(ends(file, stretch).end(), ends(file, all.get(0)).start())) {
        stretch = stretch.through(all.remove(0));
      }
      lines += file.read(stretch, OptionalLong.of(lines), entries::add).lines();
    }
    return entries;
  }

  private static Ends ends(Stretches file, Stretch stretch) throws IOException {
    return file.read(stretch, OptionalLong.empty(), RecordSink.NONE).ends();
  }

  private static void assertSame(List<Entry> found, List<Entry> expected) {
    int first = Arrays.mismatch(found.toArray(), expected.toArray());
    if (first >= 0) {
      assertThat(found.stream().skip(first).findFirst())
          .as("record " + first)
          .isEqualTo(expected.stream().skip(first).findFirst());
    }
  }

  @ParameterizedTest
  @EnumSource
  void helpersChangeNoRecord(Sort sort) throws IOException {
    byte[] file = sort.text(6 << 20);

    assertSame(read(file, 6), read(file, 1));
  }

  @ParameterizedTest
  @EnumSource
  void cutsChangeNoRecord(Sort sort) throws IOException {
    byte[] file = sort.text(3 << 19);
    Stretch.OfLines first = (Stretch.OfLines) stretches(file).cut(1).get(0);
    // The cuts fall anywhere, and several of them within one record.
    SplittableRandom random = new SplittableRandom(1);
    List<Stretch> cut = new ArrayList<>();
    for (long from = 0, to = first.to();
        from < file.length;
        from = to, to += random.nextInt(1, cut.size() % 3 == 0 ? 200 : 200_000)) {
      cut.add(
          new Stretch.OfLines(first.head(), from, Math.min(to, file.length), to >= file.length));
    }

    assertSame(readApart(stretches(file), cut), read(file, 1));
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "TABLE", "JSON_LINES"})
  void theStretchesOfAnOrdinaryFileStayApart(Sort sort) throws IOException {
    Stretches file = stretches(sort.text(2 << 20));
    List<Stretch> cut = file.cut(1);

    assertThat(cut).hasSizeGreaterThan(2);
    for (int place = 1; place < cut.size(); place++) {
      assertThat(
              Ends.join(ends(file, cut.get(place - 1)).end(), ends(file, cut.get(place)).start()))
          .isFalse();
    }
  }

  @Test
  void rowGroupsAreReadApartAndOnThreads() throws IOException {
    byte[] file = Files.readAllBytes(Path.of("../fixtures/binary/many-groups.parquet"));
    List<Stretch> cut = stretches(file).cut(100_000);

    assertThat(cut).hasSizeGreaterThan(3);
    assertSame(readApart(stretches(file), cut), read(file, 1));
    assertSame(read(padded(file), 3), read(file, 1));
  }

  /** Idle bytes before the footer make a Parquet file large enough for helpers. */
  private static byte[] padded(byte[] file) {
    int footer = 8 + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 8);
    byte[] larger = Arrays.copyOf(file, file.length + Helpers.LEAST_BYTES);
    System.arraycopy(file, file.length - footer, larger, larger.length - footer, footer);
    return larger;
  }

  @Test
  void filesThatCannotBeCutAreLeftWhole() throws IOException {
    String grid = SOLUTION.replace('5', '.').replaceAll(".{9}", "$0\n") + "\n";
    String array = "[" + ("{\"puzzle\": \"" + SOLUTION + "\"},\n").repeat(20_000) + "{}]";
    String lines = new String(Sort.PLAIN.text(2 << 20), UTF_8);

    assertThat(
            List.of(
                grid.repeat(20_000).getBytes(UTF_8),
                array.getBytes(UTF_8),
                lines.getBytes(StandardCharsets.UTF_16),
                gzip(lines.getBytes(UTF_8))))
        .allSatisfy(file -> assertThat(stretches(file).cut(1)).isEmpty());
  }

  @Test
  void damageEndsTheReadingOnAnyNumberOfThreads() throws IOException {
    byte[] text = Sort.LABELS_AND_JUNK.text(5 << 20);
    byte[] packed = gzip(text);
    Corpus cutOff = Corpus.of("in", new ByteArrayInputStream(packed, 0, packed.length * 9 / 10));
    List<Entry> entries = new ArrayList<>();

    assertThatThrownBy(() -> CorpusReader.onThreads(ReadOptions.NONE, 6).read(cutOff, entries::add))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("in: ");

    assertThat(entries).hasSizeGreaterThan(40_000);
    assertSame(entries, read(text, 1).subList(0, entries.size()));
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
