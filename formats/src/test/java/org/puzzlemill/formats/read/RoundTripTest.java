package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

@Tag("long")
class RoundTripTest {
  static final int SEEDS = Integer.getInteger("seeds", 18);

  private static final List<IOFunction<String, byte[]>> SAVINGS =
      List.of(
          text -> text.getBytes(UTF_8),
          text -> text.replace("\n", "\r\n").getBytes(UTF_8),
          text -> ("\uFEFF" + text.stripTrailing()).getBytes(UTF_8),
          text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE),
          text ->
              ("\n\n" + text.replace("\n", " \n") + "\n\n")
                  .replace("\n \n<?", "<?")
                  .replace("\n\n<?", "<?")
                  .getBytes(UTF_8),
          text -> MemoryCorpus.compress("gz", text.getBytes(UTF_8)),
          text -> MemoryCorpus.compress("zstd", text.getBytes(UTF_8)),
          text -> MemoryCorpus.compress("zip", ("\uFEFF" + text).getBytes(UTF_16BE)),
          text ->
              MemoryCorpus.compress("bzip2", MemoryCorpus.compress("tar", text.getBytes(UTF_8))));

  static List<Forms.Form<?>> forms() {
    return Forms.all();
  }

  @ParameterizedTest
  @MethodSource("forms")
  <P extends Puzzle> void randomPuzzlesComeBackFromEveryFormHoweverItIsSaved(Forms.Form<P> form)
      throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      List<P> puzzles = form.maker().apply(new SplittableRandom(seed));
      String text = form.writer().apply(puzzles);

      List<Entry> entries =
          MemoryCorpus.read(
              SAVINGS.get(seed % SAVINGS.size()).apply(text),
              form.options().toArray(String[]::new));

      assertThat(
              entries.stream()
                  .map(entry -> entry.puzzle() == null ? entry.content() : entry.puzzle())
                  .toList())
          .as("seed %d:%n%s", seed, text)
          .isEqualTo(puzzles);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CSV", "JSONL", "LINES"})
  void ourOwnResultsAreInputAgain(OutputFormat format) {
    List<Entry> entries =
        MemoryCorpus.read(
            """
        ....1.......2... =1+1
        https://puzz.link/p?slither/5/5/cbcbcddad two "words", or more
        nothing here
        https://puzz.link/p?arukone/2/2/gg11
        """);
    Block block = MemoryCorpus.solved(entries);
    RowWriter writer = new RowWriter(format, Schema.STANDARD);
    ByteList rows = new ByteList();
    writer.write(block, RowFilter.ALL.select(block), rows);
    String written = writer.header() + rows;

    List<Entry> again =
        MemoryCorpus.read(written).stream().filter(entry -> entry.puzzle() != null).toList();

    assertThat(again)
        .extracting(Entry::puzzle)
        .containsExactly(entries.get(0).puzzle(), entries.get(1).puzzle(), entries.get(3).puzzle());
    if (format != OutputFormat.LINES) {
      assertThat(again)
          .extracting(Entry::label)
          .containsExactly("=1+1", "two \"words\", or more", "");
      assertThat(again).extracting(Entry::stored).containsOnly(Entry.StoredSolution.VALID);
    }
    assertThat(written.contains(",'=1+1,")).isEqualTo(format == OutputFormat.CSV);
  }

  @ParameterizedTest
  @MethodSource("forms")
  <P extends Puzzle> void aMutatedFileIsReadOrRefusedButNeverCrashes(Forms.Form<P> form)
      throws IOException {
    for (int seed = 0; seed < 4 * SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      byte[] bytes =
          SAVINGS
              .get(seed % 4 == 0 ? seed % SAVINGS.size() : 0)
              .apply(form.writer().apply(form.maker().apply(random)));
      readMutated(bytes, seed, form.options().toArray(String[]::new));
    }
  }

  /** Where a line is a record, harm to one leaves all others as they were. */
  @ParameterizedTest
  @ValueSource(strings = {"%s", "7,\"%s\",x", "{\"id\": 7, \"puzzle\": \"%s\"}"})
  void aMutatedLineCostsNoOtherAndIsNotLost(String form) {
    String head = form.contains(",\"") ? "id,puzzle,note\n" : "";
    for (int seed = 0; seed < 20 * SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<Sudoku> puzzles =
          Stream.generate(() -> Forms.sudoku(Boxes.CLASSIC, random))
              .limit(seed % 2 == 0 ? 9 : 70)
              .toList();
      List<String> lines =
          new ArrayList<>(puzzles.stream().map(p -> form.formatted(p.line())).toList());
      int harmed = random.nextInt(1, lines.size());
      String line = new String(mutate(lines.get(harmed).getBytes(UTF_8), random), UTF_8);
      lines.set(harmed, line);

      List<Entry> entries = MemoryCorpus.read(head + String.join("\n", lines));

      List<Puzzle> found = entries.stream().map(Entry::puzzle).toList();
      int after = puzzles.size() - harmed - 1;
      assertThat(found.subList(0, harmed)).as(line).isEqualTo(puzzles.subList(0, harmed));
      assertThat(found.subList(found.size() - after, found.size()))
          .as(line)
          .isEqualTo(puzzles.subList(harmed + 1, puzzles.size()));
      if (line.lines().anyMatch(part -> !Text.isFiller(part) && !Cells.isRule(part))) {
        assertThat(found.size()).as(line).isGreaterThanOrEqualTo(puzzles.size());
      }
    }
  }

  static void readMutated(byte[] whole, int seed, String... options) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] bytes = whole;
    for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
      bytes = mutate(bytes, random);
    }
    try {
      assertThat(MemoryCorpus.read(bytes, options)).isNotEmpty();
    } catch (BadInputException | UncheckedIOException refused) {
      assertThat(refused.getMessage()).containsPattern("in[:/]|no puzzle was found");
    } catch (RuntimeException e) {
      throw new AssertionError("seed " + seed + ":\n" + new String(bytes, UTF_8), e);
    }
  }

  /** Puts a few telling bytes, or a copy of another part, in place of a stretch. */
  private static byte[] mutate(byte[] bytes, SplittableRandom random) {
    String text = new String(bytes, ISO_8859_1);
    int from = random.nextInt(text.length() + 1);
    int to = Math.min(text.length(), from + List.of(0, 1, 1, 9, 1 << 20).get(random.nextInt(5)));
    List<String> pieces =
        List.of(
            "",
            "\n",
            "\"",
            ",",
            " ",
            "0",
            "-",
            "/",
            "[",
            "{",
            "]",
            "<",
            "#",
            "99999999999",
            "\u00ff",
            "\n2 2\n",
            text.substring(random.nextInt(text.length() + 1)));
    return (text.substring(0, from)
            + pieces.get(random.nextInt(pieces.size()))
            + text.substring(to))
        .getBytes(ISO_8859_1);
  }
}
