package org.puzzlemill.system.services;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.solver.core.Options;

@Tag("long")
class EmbeddedPipelineIT extends PipelineContract {
  @Override
  Options startBroker() throws IOException {
    EmbeddedBroker broker =
        keep(EmbeddedBroker.start(folder.resolve("broker"), "127.0.0.1", 0, Map.of()));
    return Options.NONE.with(Cluster.BOOTSTRAP_SERVERS, broker.address());
  }
}
