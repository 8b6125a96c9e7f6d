package org.puzzlemill.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.formats.intake.Intake;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.StorageException;

/** Once the inputs have a digest, no other bytes reach a reader. */
class ChangedInputTest {
  private static final int CHUNK = 1 << 18;
  private static final Terminal TERMINAL =
      new Terminal(
          InputStream.nullInputStream(),
          OutputStream.nullOutputStream(),
          new PrintStream(OutputStream.nullOutputStream()),
          false);

  @TempDir Path folder;
  private final ByteArrayOutputStream seen = new ByteArrayOutputStream();

  private Path randomFile(String name, int size) throws IOException {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return Files.write(folder.resolve(name), bytes);
  }

  private static Inputs digested(Options options, Object... operands) throws IOException {
    Inputs inputs = Inputs.of(Cli.words(operands), options, TERMINAL);
    inputs.digest();
    return inputs;
  }

  private static Options against(Path others) {
    return Options.NONE.with(Repeats.OTHERS, others.toString());
  }

  private void read(Inputs inputs) throws IOException {
    inputs.forEach((name, bytes) -> bytes.transferTo(seen));
  }

  private static void flipByte(Path file, int at) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[at] ^= 1;
    Files.write(file, bytes);
  }

  private static void flipByteKeepingTheTime(Path file, int at) throws IOException {
    FileTime time = Files.getLastModifiedTime(file);
    flipByte(file, at);
    Files.setLastModifiedTime(file, time);
  }

  private static void assertChanged(Path file, ThrowingCallable reading) {
    assertThatThrownBy(reading)
        .isInstanceOf(StorageException.class)
        .hasMessage(file + " changed while it was being read");
  }

  /** Reads as a run does, and notes the size of each block that would be published. */
  private static void intake(Inputs inputs, Options options, List<Integer> blocks)
      throws IOException {
    new Intake(new CorpusReader(ReadOptions.of(options)), new Plan(options), 1)
        .read(
            inputs,
            block -> {
              blocks.add(block.size());
              return block;
            });
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK})
  void aFileOfAnySizeIsReadWholeUntilItGrows(int size) throws IOException {
    Path file = randomFile("in", size);
    Inputs inputs = digested(Options.NONE, file);
    read(inputs);
    assertThat(seen.toByteArray()).isEqualTo(Files.readAllBytes(file));

    Files.write(file, new byte[1], StandardOpenOption.APPEND);

    assertChanged(file, () -> read(inputs));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, CHUNK - 1, CHUNK, 2 * CHUNK + 9})
  void anEditOfTheSameSizeAndTimeNeverReachesTheReader(int at) throws IOException {
    Path file = randomFile("in", 2 * CHUNK + 10);
    Inputs inputs = digested(Options.NONE, file);

    flipByteKeepingTheTime(file, at);

    assertChanged(file, () -> read(inputs));
    assertThat(seen.size()).isLessThanOrEqualTo(at);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, CHUNK, 2 * CHUNK - 1})
  void aFileThatIsCutShortHasChanged(int size) throws IOException {
    Path file = randomFile("in", 2 * CHUNK);
    Inputs inputs = digested(Options.NONE, file);

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), size));

    assertChanged(file, () -> read(inputs));
  }

  @Test
  void anEditOfThePartThatWasAlreadyReadIsFoundToo() throws IOException {
    Path file = Files.setLastModifiedTime(randomFile("in", 100), FileTime.fromMillis(0));
    Inputs inputs = digested(Options.NONE, file);

    assertChanged(
        file,
        () ->
            inputs.forEach(
                (name, bytes) -> {
                  bytes.transferTo(seen);
                  flipByte(file, 0);
                }));
  }

  @Test
  void aNewTimeAloneIsNoChange() throws IOException {
    Path file = randomFile("in", 100);
    Inputs inputs = digested(Options.NONE, file);

    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    read(inputs);

    assertThat(seen.toByteArray()).isEqualTo(Files.readAllBytes(file));
  }

  @Test
  void aReaderCannotHideTheChange() throws IOException {
    Path file = randomFile("in", 100);
    Inputs inputs = digested(Options.NONE, file);
    flipByteKeepingTheTime(file, 0);

    assertChanged(
        file, () -> inputs.forEach((name, bytes) -> assertChanged(file, bytes::readAllBytes)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sample.txt", "formats/lines.txt.gz", "binary/book.xlsx", "binary/zstd.parquet"})
  void aChangeIsNotTakenForADamagedFileInAnyFormat(String fixture) throws IOException {
    Path file = Files.copy(Cli.fixture(fixture), folder.resolve("in"));
    Inputs inputs = digested(Options.NONE, file);
    List<Integer> blocks = new ArrayList<>();

    flipByteKeepingTheTime(file, (int) Files.size(file) - 1);

    assertChanged(file, () -> intake(inputs, Options.NONE, blocks));
    assertThat(blocks).isEmpty();
  }

  @Test
  void theFilesOfAgainstAreCheckedToo() throws IOException {
    Path others = Files.copy(Cli.fixture("sample.txt"), folder.resolve("others.txt"));
    Inputs inputs = digested(against(others), Cli.fixture("sample.txt"));

    flipByteKeepingTheTime(others, 0);

    assertChanged(others, () -> intake(inputs, against(others), new ArrayList<>()));
  }

  @Test
  void aFileBesideAPipeIsCheckedThoughThereIsNoDigestOfBoth() throws IOException {
    Path file = randomFile("in", 100);
    Inputs inputs = digested(Options.NONE, "-", file);

    flipByteKeepingTheTime(file, 0);

    assertThat(inputs.digest()).isEmpty();
    assertChanged(file, () -> read(inputs));
  }

  @Test
  void aFileThatLeavesAFolderHasChanged() throws IOException {
    randomFile("a", 100);
    Path gone = randomFile("b", 100);
    Inputs inputs = digested(Options.NONE, folder);

    Files.delete(gone);

    assertChanged(gone, () -> read(inputs));
  }

  @Test
  void aFileThatJoinsAFolderBelongsToTheNextRun() throws IOException {
    randomFile("a", 100);
    Inputs inputs = digested(Options.NONE, folder);

    randomFile("b", 50);
    read(inputs);

    assertThat(seen.size()).isEqualTo(100);
    assertThat(digested(Options.NONE, folder).digest()).isNotEqualTo(inputs.digest());
  }

  @Test
  void theDigestTellsAnInputFromAFileOfAgainst() throws IOException {
    Path input = randomFile("input", 1);
    Path others = Files.createDirectory(folder.resolve("others"));
    Path first = randomFile("others/1", 2);
    Path second = randomFile("others/2", 3);

    assertThat(digested(against(others), input).digest())
        .isNotEqualTo(digested(against(second), input, first).digest());
  }
}
