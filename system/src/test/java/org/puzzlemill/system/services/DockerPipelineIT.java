package org.puzzlemill.system.services;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIf;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Deployment;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/** The contract on Apache's own image of Kafka. */
@EnabledIf(value = "hasDocker", disabledReason = "Docker is not here")
@Tag("long")
class DockerPipelineIT extends PipelineContract {
  static boolean hasDocker() {
    boolean mayBeThere =
        System.getenv("DOCKER_HOST") != null
            || Stream.of(
                    "/var/run/docker.sock",
                    System.getProperty("user.home") + "/.docker/run/docker.sock")
                .anyMatch(socket -> Files.exists(Path.of(socket)));
    return mayBeThere && DockerClientFactory.instance().isDockerAvailable();
  }

  @Override
  Options startBroker() {
    KafkaContainer kafka = keep(new KafkaContainer(Deployment.KAFKA_IMAGE));
    kafka.start();
    return Options.NONE.with(Cluster.BOOTSTRAP_SERVERS, kafka.getBootstrapServers());
  }
}
