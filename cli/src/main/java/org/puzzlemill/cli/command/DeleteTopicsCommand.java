package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.List;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.broker.FolderLock;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.TopicRemoval;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/**
 * Removes what {@code run}, {@code sweep} or {@code serve} has left on a cluster that outlives it.
 */
final class DeleteTopicsCommand {
  private DeleteTopicsCommand() {}

  static Command declare() {
    return new Command(
        "delete-topics",
        "Delete the topics and the workers' group of a data folder, or of a prefix, from a Kafka cluster.",
        "delete-topics --bootstrap-servers 127.0.0.1:9092 --data-dir .puzzlemill",
        Command.Operands.NONE,
        List.of(),
        List.of(
            Store.DATA_DIR, Cluster.BOOTSTRAP_SERVERS, Cluster.KAFKA_CONFIG, Cluster.TOPIC_PREFIX),
        DeleteTopicsCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Options options = call.options();
    if (!options.has(Cluster.BOOTSTRAP_SERVERS) && !options.has(Cluster.KAFKA_CONFIG)) {
      throw new BadInputException("name the cluster with --bootstrap-servers");
    }
    if (options.has(Cluster.TOPIC_PREFIX) && !options.has(Store.DATA_DIR)) {
      return delete(call, options, false);
    }
    Store store = Store.open(options.get(Store.DATA_DIR));
    try (FolderLock lock = FolderLock.take(options.get(Store.DATA_DIR), "store")) {
      for (Run run : store.runs()) {
        if (run.isOwedResults() && run.origin() instanceof Origin.Upload) {
          throw new BadInputException(
              "the topics have the only copy of the unfinished upload %s in %s; finish or cancel that run first"
                  .formatted(run.id(), lock.folder()));
        }
      }
      return delete(call, Pipeline.withTopicsOf(store, options), true);
    }
  }

  private static int delete(Invocation call, Options options, boolean isSpent) {
    try (Cluster cluster = Cluster.connectWithoutTopics(options)) {
      List<String> deleted = new TopicRemoval(cluster).run(isSpent);
      call.say(
          deleted.isEmpty()
              ? "The cluster has no topics of " + options.get(Cluster.TOPIC_PREFIX) + "."
              : "Deleted " + String.join(", ", deleted) + ".");
    }
    return 0;
  }
}
