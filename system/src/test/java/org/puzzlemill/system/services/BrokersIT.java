package org.puzzlemill.system.services;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.system.Certificates;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.Workloads;

/** Brokers that are set up otherwise than the embedded one. */
@Tag("long")
class BrokersIT {
  @TempDir Path folder;

  @Test
  void aClusterOfThreeLosesOne() throws IOException {
    Workloads.Workload steady = Workloads.steady();
    int[] ports = IntStream.generate(Deployment::freePort).limit(6).toArray();
    try (Deployment deployment = new Deployment(folder)) {
      for (int node = 0; node < 3; node++) {
        Path config =
            Files.writeString(
                folder.resolve(node + ".properties"),
                """
            node.id=%d
            cluster.id=cHV6emxlbWlsbC10aHJlZQ
            listeners=PLAINTEXT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d
            controller.quorum.voters=0@127.0.0.1:%d,1@127.0.0.1:%d,2@127.0.0.1:%d
            offsets.topic.replication.factor=3
            broker.session.timeout.ms=6000
            """
                    .formatted(node, ports[node], ports[3 + node], ports[3], ports[4], ports[5]));
        deployment.define(
            "node" + node,
            "broker",
            "--port",
            ports[node],
            "--data-dir",
            "node" + node,
            "--broker-config",
            config);
      }
      deployment.environment.put(
          "PUZZLEMILL_BOOTSTRAP_SERVERS",
          IntStream.of(ports).limit(3).mapToObj(port -> "127.0.0.1:" + port).collect(joining(",")));
      deployment.environment.put("PUZZLEMILL_REPLICATION", "3");
      deployment.startAndAwait("node0", "node1", "node2");
      deployment.startAndAwait("ingest", "aggregator", "worker");
      String run = deployment.ingest.upload(steady.file(), Workloads.SLOW_QUERY);

      deployment.awaitProgress(run);
      try (Cluster cluster = deployment.cluster()) {
        deployment.kill(
            "node"
                + cluster
                    .await(
                        cluster
                            .admin()
                            .describeConsumerGroups(List.of(cluster.workerGroup()))
                            .all())
                    .get(cluster.workerGroup())
                    .coordinator()
                    .id());
      }

      steady.expected().check(deployment.aggregator, run);
      Expected.of(Cli.fixture("sample.txt"))
          .check(deployment.aggregator, deployment.ingest.upload(Cli.fixture("sample.txt"), ""));
    }
  }

  @Test
  void theKafkaConfigReachesASaslListenerOverTls() throws IOException, GeneralSecurityException {
    Certificates pem = Certificates.create(folder);
    String login =
        "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"mill\" password=\"%s\" user_mill=\"grist-42\";";
    String trust = "ssl.truststore.type=PEM\nssl.truststore.location=" + pem.certificate() + "\n";
    try (Deployment deployment = new Deployment(folder)) {
      int controller = Deployment.freePort();
      Path server =
          Files.writeString(
              folder.resolve("server.properties"),
              trust
                  + """
          listeners=SASL_SSL://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
          advertised.listeners=SASL_SSL://127.0.0.1:%1$d
          controller.quorum.voters=1@127.0.0.1:%2$d
          listener.security.protocol.map=SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT
          inter.broker.listener.name=SASL_SSL
          sasl.enabled.mechanisms=PLAIN
          sasl.mechanism.inter.broker.protocol=PLAIN
          listener.name.sasl_ssl.plain.sasl.jaas.config=%3$s
          ssl.keystore.type=PEM
          ssl.keystore.location=%4$s
          """
                      .formatted(
                          deployment.brokerPort,
                          controller,
                          login.formatted("grist-42"),
                          Files.writeString(
                              folder.resolve("both.pem"),
                              Files.readString(pem.key()) + Files.readString(pem.certificate()))));
      deployment
          .define("broker", "broker", "--port", deployment.brokerPort, "--broker-config", server)
          .startAndAwait("broker");
      Map<String, Cli.Exit> exits = new HashMap<>();
      for (String password : List.of("grist-42", "chaff-17")) {
        Path client =
            Files.writeString(
                folder.resolve("client.properties"),
                trust
                    + "security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nsasl.jaas.config="
                    + login.formatted(password));
        exits.put(
            password,
            new Launched(
                    folder,
                    deployment.environment,
                    Cli.words(
                        Cli.SCRIPT,
                        "run",
                        Cli.fixture("sample.txt"),
                        "--kafka-config",
                        client,
                        "--port",
                        0,
                        "--data-dir",
                        "d" + exits.size(),
                        "--output",
                        "-"))
                .exit());
      }

      Expected.of(Cli.fixture("sample.txt")).checkRows(exits.get("grist-42").rows());
      assertThat(exits.get("chaff-17").status()).isEqualTo(2);
      assertThat(exits.get("chaff-17").err())
          .contains("Authentication failed")
          .doesNotContain("chaff-17");
    }
  }
}
