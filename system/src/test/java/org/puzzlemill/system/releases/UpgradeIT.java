package org.puzzlemill.system.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;

/** Today's services go on from what a release left in its data folder and in Kafka. */
@ParameterizedClass
@EnumSource(Release.class)
@Tag("long")
class UpgradeIT {
  @Parameter Release release;
  @TempDir Path folder;

  @Test
  void aNewRunLeavesTheOldOnesWhole() throws IOException {
    release.copyStoreTo(folder);
    List<Run> old = Store.open(folder).runs();
    Path input = Cli.fixture("standard-9x9.sdk");
    List<String> command =
        Cli.words(Cli.SCRIPT, "run", input, "--data-dir", folder, "--port", 0, "--output", "-");

    Cli.Exit exit = new Launched(folder, Deployment.LIGHT, command).exit();

    assertThat(exit.column("verdict")).as(exit.err()).containsExactly("unique");
    assertThat(Store.open(folder).runs()).hasSize(release.storedRuns + 1);
    for (Run run : old) {
      ReleasedDataTest.assertExportsAsItDid(release, run.id(), folder);
    }
  }

  /** Every batch comes as a job, and every other one also as a result. Each must count once. */
  @Test
  void theRunsThatWereLeftInKafkaAreFinished() throws IOException {
    try (EmbeddedBroker broker =
            EmbeddedBroker.start(folder.resolve("broker"), "127.0.0.1", 0, Map.of());
        Launched serve = serve(broker)) {
      Api api = new Api(serve.address());
      Cli.await("health", () -> api.send("GET", "/health").statusCode() == 200);
      List<ProducerRecord<String, byte[]>> statuses = release.messages("runs");
      publish(broker, statuses);
      publish(
          broker,
          release.messages("results").stream()
              .filter(result -> Release.batchOf(result).number() % 2 == 1)
              .toList());
      publish(broker, release.messages("jobs"));

      List<String> runs = statuses.stream().map(ProducerRecord::key).distinct().toList();
      assertThat(runs).hasSize(release.sentRuns);
      for (String run : runs) {
        api.awaitState(run, "done");
        // Some rows are the release's own results, and the others are solved now.
        Release.assertHolds(
            api.rows(run).stream().map(Release::inTodaysWords).toList(),
            release.rows(run).stream().map(Release::whenSolvedAgain).toList());
      }
    }
  }

  private Launched serve(EmbeddedBroker broker) {
    return new Launched(
        folder,
        Deployment.LIGHT,
        Cli.words(
            List.of(Cli.SCRIPT, "serve", "--port", 0, "--bootstrap-servers", broker.address()),
            List.of("--topic-prefix", Release.TOPIC_PREFIX, "--partitions", 1)));
  }

  private static void publish(EmbeddedBroker broker, List<ProducerRecord<String, byte[]>> records) {
    Options options =
        Options.NONE
            .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
            .with(Cluster.TOPIC_PREFIX, Release.TOPIC_PREFIX);
    try (Cluster cluster = Cluster.connect(options, Duration.ofMinutes(1));
        KafkaProducer<String, byte[]> producer =
            cluster.producer("release", Duration.ofMinutes(1))) {
      records.forEach(record -> Cluster.awaitDelivery(producer.send(record)));
    }
  }
}
