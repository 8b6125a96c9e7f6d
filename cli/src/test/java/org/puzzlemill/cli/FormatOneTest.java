package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Row;

/** What was stored in format version 1 opens, whole. The files are never to be written again. */
class FormatOneTest {
  private static final Path SAVED = Cli.fixture("format-1");

  @TempDir Path folder;

  private static byte[] message(String name) throws IOException {
    return Files.readAllBytes(SAVED.resolve(name + ".bin"));
  }

  /** Later versions may add columns. */
  private static void matchesTheSavedRows(List<Map<String, String>> rows) throws IOException {
    List<Map<String, String>> saved = Cli.rows(SAVED.resolve("rows.csv"));
    assertThat(rows).hasSameSizeAs(saved);
    IntStream.range(0, rows.size())
        .forEach(i -> assertThat(rows.get(i)).containsAllEntriesOf(saved.get(i)));
  }

  @Test
  void aStoreOpens() throws IOException {
    Files.copy(SAVED.resolve("store.db"), folder.resolve("store.db"));
    Run run = Store.open(folder).runs().get(0);

    assertThat(run.state()).isEqualTo(Run.State.DONE);
    assertThat(run.tally().counts(Facet.KINDS).values()).filteredOn(count -> count > 0).hasSize(5);
    assertThat(run.options().get(Settings.BP)).isEqualTo(Settings.BpMethod.MAX_PRODUCT);
    matchesTheSavedRows(Cli.call("export", run.id(), "--data-dir", folder).rows());
  }

  @Test
  void messagesOpen() throws IOException {
    Outcome outcome = Outcome.decode(message("outcome"));
    List<Row> rows = outcome.rows(1);
    Job job = Job.decode(message("job"));

    matchesTheSavedRows(
        Cli.rows(
            OutputFormat.CSV.header()
                + new String(OutputFormat.CSV.write(rows, row -> true), UTF_8)));
    assertThat(job.batch(new BatchId("run", 0, 1, rows.size())).entries())
        .isEqualTo(rows.stream().map(Row::entry).toList());
    assertThat(job.settings().countLimit()).isEqualTo(5);
    assertThat(RunEvent.decode(message("notice")))
        .isInstanceOfSatisfying(
            RunEvent.Notice.class, notice -> assertThat(notice.total()).isEqualTo(rows.size()));
    assertThat(RunEvent.decode(message("cancelled")))
        .isEqualTo(new RunEvent.Cancelled("0123456789ab"));
  }
}
