package org.puzzlemill.system.services;

import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.solver.core.Options;

/** The contract on a cluster that is already there, such as one of another version. */
@EnabledIfSystemProperty(
    named = "kafka.servers",
    matches = ".+",
    disabledReason = "no -Dkafka.servers is given")
class ExternalPipelineIT extends PipelineContract {
  @Override
  Options startBroker() {
    return Options.NONE
        .with(Cluster.BOOTSTRAP_SERVERS, System.getProperty("kafka.servers"))
        .with(Cluster.TOPIC_PREFIX, "test-" + folder.getFileName());
  }
}
