package org.puzzlemill.system.services;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.apache.kafka.common.acl.AclOperation.CREATE;
import static org.apache.kafka.common.acl.AclOperation.DELETE;
import static org.apache.kafka.common.acl.AclOperation.DESCRIBE;
import static org.apache.kafka.common.acl.AclOperation.DESCRIBE_CONFIGS;
import static org.apache.kafka.common.acl.AclOperation.READ;
import static org.apache.kafka.common.acl.AclOperation.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.Rig;

/** A broker as a company or a cloud runs it: with logins, ACLs and a policy for new topics. */
@Tag("long")
class ManagedKafkaIT {
  private static final String LOGIN =
      "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"%s\" password=\"secret\" ";
  private static final List<String> USERS =
      List.of("admin", "ingest", "worker", "aggregator", "keeper", "reader", "visitor", "stranger");
  private static final Path SAMPLE = Cli.fixture("sample.txt");

  @TempDir static Path shared;
  @TempDir Path folder;
  private static EmbeddedBroker broker;
  private static Cluster admin;

  @BeforeAll
  static void start() throws IOException {
    int port = Deployment.freePort();
    int controller = Deployment.freePort();
    String users =
        USERS.stream().map(user -> "user_" + user + "=\"secret\"").collect(joining(" ", "", ";"));
    Map<String, String> settings = new HashMap<>();
    settings.put(
        "listeners",
        "SASL_PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://127.0.0.1:" + controller);
    settings.put("advertised.listeners", "SASL_PLAINTEXT://127.0.0.1:" + port);
    settings.put("controller.quorum.voters", "1@127.0.0.1:" + controller);
    settings.put(
        "listener.security.protocol.map", "SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT");
    settings.put("inter.broker.listener.name", "SASL_PLAINTEXT");
    settings.put("sasl.enabled.mechanisms", "PLAIN");
    settings.put("sasl.mechanism.inter.broker.protocol", "PLAIN");
    settings.put(
        "listener.name.sasl_plaintext.plain.sasl.jaas.config", LOGIN.formatted("admin") + users);
    settings.put(
        "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
    settings.put("super.users", "User:admin;User:ANONYMOUS");
    settings.put("create.topic.policy.class.name", ServerlessPolicy.class.getName());
    broker = EmbeddedBroker.start(shared, "127.0.0.1", port, settings);
    admin = Cluster.connect(as("admin", "mill"), Duration.ofMinutes(1));
  }

  @AfterAll
  static void stop() throws IOException {
    admin.close();
    broker.close();
  }

  private static Options as(String user, String prefix, String... more) throws IOException {
    String properties =
        "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\nsasl.jaas.config="
            + LOGIN.formatted(user)
            + ";\n"
            + String.join("\n", more);
    return Options.NONE
        .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
        .with(
            Cluster.KAFKA_CONFIG,
            Files.writeString(Files.createTempFile(shared, user, ""), properties).toString())
        .with(Cluster.TOPIC_PREFIX, prefix)
        .with(Cluster.PARTITIONS, "2")
        .with(WebServer.PORT, "0");
  }

  private static List<String> words(Options options) {
    return options.given().entrySet().stream()
        .map(each -> "--" + each.getKey() + "=" + each.getValue())
        .toList();
  }

  /** A name that ends with a dot stands for all that start so. */
  private static void grant(String user, AclOperation right, String... names) {
    for (String name : names) {
      AclBinding acl =
          new AclBinding(
              new ResourcePattern(
                  name.endsWith(".workers") ? ResourceType.GROUP : ResourceType.TOPIC,
                  name,
                  name.endsWith(".") ? PatternType.PREFIXED : PatternType.LITERAL),
              new AccessControlEntry("User:" + user, "*", right, AclPermissionType.ALLOW));
      admin.await(admin.admin().createAcls(List.of(acl)).all());
      Cli.await(
          "the broker has " + acl,
          () -> admin.await(admin.admin().describeAcls(acl.toFilter()).values()).contains(acl));
    }
  }

  private Cli.Exit run(Options options) {
    return new Launched(
            folder,
            Deployment.LIGHT,
            Cli.words(Cli.SCRIPT, "run", SAMPLE, "--output", "-", words(options)))
        .exit();
  }

  @Test
  void topicsGetTheBestSettingsThatThePolicyAllows() {
    assertThat(admin.settings(Topic.RESULTS).values())
        .containsEntry("max.message.bytes", "8388608")
        .containsEntry("retention.ms", "-1")
        .containsEntry("retention.bytes", "-1");
    assertThat(admin.settings(Topic.RUNS).values()).containsEntry("cleanup.policy", "compact");
  }

  private static void grantListedRights(String prefix) {
    for (String user : List.of("ingest", "worker", "aggregator")) {
      grant(user, DESCRIBE, prefix + ".");
      grant(user, DESCRIBE_CONFIGS, prefix + ".");
      grant(user, READ, prefix + ".runs");
    }
    grant("ingest", WRITE, prefix + ".jobs", prefix + ".first-jobs", prefix + ".runs");
    grant("worker", READ, prefix + ".jobs", prefix + ".first-jobs", prefix + ".workers");
    grant("worker", WRITE, prefix + ".results", prefix + ".dead-letters");
    grant("aggregator", READ, prefix + ".results");
    grant("aggregator", WRITE, prefix + ".runs", prefix + ".dead-letters");
    grant("aggregator", DELETE, prefix + ".jobs", prefix + ".first-jobs", prefix + ".results");
    grant("aggregator", DESCRIBE, prefix + ".workers");
  }

  @Test
  void aRunBySplitsWaitsUntilTheAggregatorMayWriteJobs() throws Exception {
    Cluster.connect(as("admin", "split"), Duration.ofMinutes(1)).close();
    grantListedRights("split");
    Path input = Files.copy(SAMPLE, folder.resolve("sample.txt"));
    try (Rig rig = new Rig(folder)) {
      Map<Role, Api> services = new EnumMap<>(Role.class);
      for (Role role : Role.values()) {
        Options options = as(Labels.of(role), "split").with(Locations.ALLOW, folder.toString());
        services.put(role, rig.start(options, role));
      }
      Api aggregator = services.get(Role.AGGREGATOR);
      String ingest = services.get(Role.INGEST).base();

      String run =
          Cli.call("submit", input, "--results", folder.resolve("parts"), "--ingest", ingest)
              .out()
              .strip();
      Cli.await(
          "the aggregator names the topic",
          () -> aggregator.send("GET", "/health").body().contains("split.first-jobs"));
      grant("aggregator", WRITE, "split.jobs", "split.first-jobs");

      assertThat(aggregator.awaitState(run, "done").getLong("stored"))
          .isEqualTo(Cli.call("solve", SAMPLE).rows().size());
    }
  }

  @Test
  void eachServiceWorksWithTheRightsThatTheManualLists() throws Exception {
    grantListedRights("mill");
    try (Rig rig = new Rig(folder)) {
      Api ingest = rig.start(as("ingest", "mill"), Role.INGEST);
      Api worker = rig.start(as("worker", "mill"), Role.WORKER);
      Api aggregator = rig.start(as("aggregator", "mill"), Role.AGGREGATOR);

      Expected.of(SAMPLE).check(aggregator, ingest.upload(SAMPLE, ""));

      List<TopicPartition> spent = admin.topics().partitions(Topic.FIRST_JOBS, Topic.RESULTS);
      Cli.await(
          "the records are deleted",
          () -> offsets(spent, OffsetSpec.earliest()) == offsets(spent, OffsetSpec.latest()));
      assertThat(List.of(ingest, worker, aggregator))
          .allMatch(api -> api.get("/health").contains("up"));
    }
  }

  private static long offsets(List<TopicPartition> partitions, OffsetSpec which) {
    return admin
        .await(
            admin
                .admin()
                .listOffsets(partitions.stream().collect(toMap(each -> each, each -> which)))
                .all())
        .values()
        .stream()
        .mapToLong(info -> info.offset())
        .sum();
  }

  @Test
  void aMissingDeleteRightAndTheMessageSizeAreReportedAndTheRunIsDone() throws IOException {
    for (AclOperation right : List.of(CREATE, READ, WRITE, DESCRIBE_CONFIGS)) {
      grant("keeper", right, "kept.");
    }
    grant("keeper", READ, "kept.workers");

    Cli.Exit exit = run(as("keeper", "kept"));

    assertThat(exit.status()).as(exit.err()).isZero();
    Expected.of(SAMPLE).checkRows(exit.rows());
    assertThat(exit.err())
        .contains("kept.jobs, kept.first-jobs, kept.results: the Delete right is missing")
        .contains("max.message.bytes=8388608");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "reader | mill | Write on topic mill.results; Write on topic mill.dead-letters; Read on group mill.workers",
        "visitor | unmade | Create on topic unmade.jobs",
        "stranger | mill | Describe on topic mill.jobs"
      })
  void aMissingRightIsNamedAtTheStart(String user, String prefix, String words) throws IOException {
    grant("reader", READ, "mill.");
    grant("visitor", DESCRIBE, "unmade.");

    Cli.Exit exit = Cli.call("worker", words(as(user, prefix)));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
  }

  @Test
  void aRefusalThatNoSettingFixesIsPassedOn() throws IOException {
    Cli.Exit exit = Cli.call("worker", words(as("admin", "wide").with(Cluster.PARTITIONS, "2500")));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("wide.jobs", "maximum number of partitions").hasLineCount(1);
    assertThat(Cli.call("worker", "--partitions", 5000).err()).contains("from 1 to 4900");
  }

  @Test
  void aLongRequestTimeoutAndTheNewGroupProtocolWork() throws IOException {
    Cli.Exit exit =
        run(
            as(
                "admin",
                "tuned",
                "request.timeout.ms=60000",
                "group.protocol=consumer",
                "linger.ms=5"));

    assertThat(exit.status()).as(exit.err()).isZero();
    Expected.of(SAMPLE).checkRows(exit.rows());
  }

  @ParameterizedTest
  @CsvSource({
    "ingest, max.in.flight.requests.per.connection=9, max.in.flight",
    "ingest, compression.type=tight, compression.type",
    "worker, group.protocol=newest, group.protocol",
    "worker, sasl.client.callback.handler.class=org.example.Missing, org.example.Missing"
  })
  void aClientSettingThatCannotWorkGetsOneLine(String service, String setting, String words)
      throws IOException {
    Cli.Exit exit = Cli.call(service, words(as("admin", "mill", setting)));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
  }
}
