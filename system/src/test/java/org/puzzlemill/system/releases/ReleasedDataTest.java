package org.puzzlemill.system.releases;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.solving.BlockSolver;

/** The stores and messages of each release open whole, with every kind and audit that it had. */
@ParameterizedClass
@EnumSource(Release.class)
class ReleasedDataTest {
  @Parameter Release release;
  @TempDir Path folder;

  @ParameterizedTest(name = "migrated: {0}")
  @ValueSource(booleans = {false, true})
  void everyRunExportsAsItDid(boolean migrated) throws IOException {
    release.copyStoreTo(folder);
    List<Run> runs = (migrated ? Store.create(folder) : Store.open(folder)).runs();

    assertThat(runs).hasSize(release.storedRuns);
    for (Run run : runs) {
      assertExportsAsItDid(release, run.id(), folder);
    }
  }

  static void assertExportsAsItDid(Release release, String run, Path data) throws IOException {
    Path summary = data.resolve("summary.json");
    Cli.Exit exit = Cli.call("export", run, "--data-dir", data, "--summary", summary);

    Release.assertHolds(exit.rows(), release.rows(run));
    Optional<String> figures = release.export(run, "json");
    // Only a finished run has a summary.
    assertThat(exit.status() < 2).as(exit.err()).isEqualTo(figures.isPresent());
    if (figures.isPresent()) {
      assertHasFields(new JsonObject(Files.readString(summary)), new JsonObject(figures.get()));
    }
    release
        .export(run, "original")
        .ifPresent(
            records ->
                assertThat(
                        Cli.call("export", run, "--data-dir", data, "--output-format", "original")
                            .out())
                    .isEqualTo(records));
  }

  private static void assertHasFields(JsonObject today, JsonObject saved) {
    for (String name : saved.fieldNames()) {
      if (saved.getValue(name) instanceof JsonObject inner) {
        assertHasFields(today.getJsonObject(name), inner);
      } else {
        assertThat(today.getValue(name)).as(name).isEqualTo(saved.getValue(name));
      }
    }
  }

  @Test
  void everyResultOpens() throws IOException {
    List<ProducerRecord<String, byte[]>> results = release.messages("results");

    assertThat(results.stream().map(result -> Release.batchOf(result).run()).distinct())
        .hasSize(release.sentRuns);
    for (ProducerRecord<String, byte[]> result : results) {
      BatchId id = Release.batchOf(result);
      Block block = Outcome.decode(result.value()).unpack(id.firstIndex(), new Block());

      Release.assertHolds(FormatsTest.rowsOf(block), savedRows(id));
    }
  }

  @Tag("long")
  @Test
  void everyJobGetsTheResultsThatItGotThen() throws IOException {
    List<ProducerRecord<String, byte[]>> jobs = release.messages("jobs");

    assertThat(jobs).hasSameSizeAs(release.messages("results"));
    for (ProducerRecord<String, byte[]> message : jobs) {
      BatchId id = Release.batchOf(message);
      Job job = Job.decode(message.value());
      Block block = job.unpack(id, new Block());

      new BlockSolver(Plan.ofAll(job.options())).solve(block);

      Release.assertHolds(
          FormatsTest.rowsOf(block), savedRows(id).stream().map(Release::whenSolvedAgain).toList());
    }
  }

  /** A batch's rows, without the input's own columns, which only a whole run can name. */
  private List<Map<String, String>> savedRows(BatchId id) throws IOException {
    List<String> names =
        Schema.ALL.stream().map(Field::name).filter(name -> !name.equals("problem")).toList();
    List<Map<String, String>> rows =
        release.rows(id.run()).stream().skip(id.firstIndex() - 1).limit(id.count()).toList();
    rows.forEach(row -> row.keySet().retainAll(names));
    return rows;
  }
}
