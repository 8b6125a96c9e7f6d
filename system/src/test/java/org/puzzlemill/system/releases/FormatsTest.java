package org.puzzlemill.system.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Settings;

/** What was stored in any format opens, whole. The files are never to be written again. */
@ParameterizedClass
@ValueSource(strings = {"format-1", "format-2", "format-3"})
class FormatsTest {
  @Parameter String format;
  @TempDir Path folder;

  private byte[] saved(String name) throws IOException {
    return Files.readAllBytes(Cli.fixture(format).resolve(name));
  }

  private void matchesTheSavedRows(List<Map<String, String>> rows) throws IOException {
    Release.assertHolds(rows, savedRows());
  }

  private List<Map<String, String>> savedRows() throws IOException {
    return Cli.rows(new String(saved("rows.csv"), UTF_8));
  }

  static List<Map<String, String>> rowsOf(Block block) {
    RowWriter writer = new RowWriter(OutputFormat.CSV, Schema.ALL);
    ByteList text = new ByteList();
    writer.write(block, RowFilter.ALL.select(block), text);
    return Cli.rows(writer.header() + text);
  }

  @ParameterizedTest(name = "migrated: {0}")
  @ValueSource(booleans = {false, true})
  void aStoreOpens(boolean migrated) throws IOException {
    Files.write(folder.resolve("store.db"), saved("store.db"));
    Run run = (migrated ? Store.create(folder) : Store.open(folder)).runs().get(0);

    assertThat(run.state()).isEqualTo(Run.State.DONE);
    assertThat(run.tally().counts(Facet.KINDS))
        .containsAllEntriesOf(
            savedRows().stream()
                .map(row -> row.get("kind"))
                .filter(kind -> !kind.isEmpty())
                .collect(groupingBy(kind -> kind, counting())));
    assertThat(run.options().get(Settings.BP)).isEqualTo(Settings.BpMethod.MAX_PRODUCT);
    matchesTheSavedRows(Cli.call("export", run.id(), "--data-dir", folder).rows());
  }

  @Test
  void readingAStoreLeavesItAsItIs() throws IOException {
    Files.write(folder.resolve("store.db"), saved("store.db"));

    assertThat(
            Cli.call("export", "latest", "--data-dir", folder, "--columns", "clues")
                .column("clues"))
        .contains("2", "8");
    assertThat(folder.resolve("store.db")).hasBinaryContent(saved("store.db"));
  }

  @Test
  void anOutcomeOpens() throws IOException {
    matchesTheSavedRows(rowsOf(Outcome.decode(saved("outcome.bin")).unpack(1, new Block())));
  }

  @Test
  void aJobIsSolvedAsItWasThen() throws IOException {
    Job job = Job.decode(saved("job.bin"));
    long total = ((RunEvent.RunStatus) RunEvent.decode(saved("notice.bin"))).total();
    Block block = job.unpack(new BatchId("run", 0, 1, (int) total), new Block());

    new BlockSolver(Plan.ofAll(job.options())).solve(block);

    Release.assertHolds(rowsOf(block), savedRows().stream().map(Release::whenSolvedAgain).toList());
  }

  @Test
  void newsOfRunsIsStillWrittenAsOlderServicesReadIt() throws IOException {
    assertThat(new RunEvent.Cancelled("0123456789ab").encode()).isEqualTo(saved("cancelled.bin"));
    assertThat(RunEvent.decode(saved("cancelled.bin")))
        .isEqualTo(new RunEvent.Cancelled("0123456789ab"));
    assertThat(RunEvent.decode(saved("notice.bin")).encode()).isEqualTo(saved("notice.bin"));
  }
}
