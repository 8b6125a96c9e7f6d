package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.broker.BrokerLogin;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;

/** Other users of the machine get neither at a data folder nor into its broker. */
@Tag("long")
class PrivacyIT {
  private static final Path SAMPLE = Cli.fixture("sample.txt");
  private static final String FILE = "rw-------";
  private static final String FOLDER = "rwx------";
  private static final Map<String, String> OF_A_RUNNING_SERVE =
      Map.of(
          "store.db", FILE,
          "store.db-wal", FILE,
          "store.db-shm", FILE,
          "store.lock", FILE,
          "kafka.lock", FILE,
          "kafka", FOLDER);

  @TempDir Path folder;

  /** Without a umask, so that every restriction is the product's. */
  private Launched launch(Map<String, String> environment, Object... words) {
    return new Launched(
        folder,
        environment,
        Cli.words("sh", "-c", "umask 0 && exec \"$@\"", "sh", Cli.SCRIPT, Cli.words(words)));
  }

  private Launched serve(Path data) {
    Launched serve = launch(Deployment.LIGHT, "serve", "--port", 0, "--data-dir", data);
    serve.address();
    return serve;
  }

  @Test
  void anotherUserOfTheMachineIsLetInOnlyOnRequest() {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can be another user");
    List<String> asNobody =
        Cli.words(
            Cli.program("setpriv"),
            "--reuid=65534",
            Cli.program("curl"),
            "-q",
            "-s",
            "--noproxy",
            "*",
            "-o",
            "/dev/null",
            "-w",
            "%{http_code}");
    for (boolean isShared : List.of(false, true)) {
      List<String> sharing = isShared ? List.of("--allow-anonymous") : List.of();
      try (Launched serve = launch(Deployment.LIGHT, "serve", "--port", 0, sharing)) {
        Api own = new Api(serve.address());
        Cli.await("health", () -> own.send("GET", "/health").statusCode() == 200);
        UnaryOperator<String> status =
            path ->
                new Launched(folder, Map.of(), Cli.words(asNobody, own.base() + path)).exit().out();

        assertThat(own.get("/api/runs")).isEqualTo("[]");
        assertThat(Stream.of("/api/runs", "/").map(status)).containsOnly(isShared ? "200" : "403");
        assertThat(Stream.of("/health", "/metrics").map(status)).containsOnly("200");
      }
    }
  }

  @Test
  void theBrokerAnswersAnotherUserOnlyOnRequest() {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can be another user");
    List<String> nobody = Cli.words(Cli.program("setpriv"), "--reuid=65534");
    for (boolean isShared : List.of(false, true)) {
      List<String> sharing = isShared ? List.of("--allow-anonymous") : List.of();
      try (Launched broker = launch(Deployment.LIGHT, "broker", "--port", 0, sharing)) {
        assertThat(listsTopics(List.of(), broker.address())).isTrue();
        assertThat(listsTopics(nobody, broker.address())).isEqualTo(isShared);
        assertThat(broker.err().contains("--allow-anonymous")).isEqualTo(!isShared);
      }
    }
  }

  /** Sends a Metadata request of version 1 for all topics, and looks for a response's length. */
  private boolean listsTopics(List<String> user, String broker) {
    String script =
        """
        exec 3<>/dev/tcp/${1/://} &&
        printf '\\0\\0\\0\\16\\0\\3\\0\\1\\0\\0\\0\\7\\377\\377\\377\\377\\377\\377' >&3 &&
        head -c 4 <&3 | wc -c
        """;
    List<String> command = Cli.words(user, "bash", "-p", "-c", script, "bash", broker);
    return new Launched(folder, Map.of(), command).exit().out().strip().equals("4");
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static Path withMode(Path path, String mode) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
  }

  private static Map<String, String> modesIn(Path data) throws IOException {
    Map<String, String> modes = new HashMap<>();
    for (String name : data.toFile().list()) {
      modes.put(name, mode(data.resolve(name)));
    }
    return modes;
  }

  @Test
  void aNewDataFolderAndItsBackupsAreTheOwnersAlone() throws IOException {
    Path data = folder.resolve("data");
    Path older = withMode(Files.writeString(folder.resolve("older.db"), ""), "rw-r--r--");

    try (Launched serve = serve(data)) {
      new Api(serve.address()).upload(SAMPLE, "");

      assertThat(mode(data)).isEqualTo(FOLDER);
      assertThat(modesIn(data)).isEqualTo(OF_A_RUNNING_SERVE);
      for (Path backup : List.of(folder.resolve("new.db"), older)) {
        assertThat(launch(Map.of(), "backup", backup, "--data-dir", data).exit().status()).isZero();
        assertThat(mode(backup)).isEqualTo(FILE);
      }
    }
  }

  @Test
  void anOpenDataFolderIsClosedAndKeepsItsRuns() throws IOException {
    Path data = folder.resolve("data");
    String run;
    try (Launched killed = serve(data)) {
      run = new Api(killed.address()).upload(SAMPLE, "");
    }
    // Earlier releases leave these permissions, and no marker.
    Files.deleteIfExists(data.resolve("kafka/.puzzlemill"));
    assertThat(new Launched(folder, Map.of(), Cli.words("chmod", "-R", "go=rX", data)).exit().err())
        .isEmpty();

    try (Launched serve = serve(data)) {
      assertThat(mode(data)).isEqualTo(FOLDER);
      assertThat(modesIn(data)).isEqualTo(OF_A_RUNNING_SERVE);
      Api api = new Api(serve.address());
      api.awaitState(run, "done");
      Expected.of(SAMPLE).checkRows(api.rows(run));
    }
  }

  @Test
  void aFolderWithOtherThingsStaysAsItIsAndWhatIsStoredThereIsPrivate() throws IOException {
    Path data = withMode(Files.createDirectory(folder.resolve("project")), "rwxrwxr-x");
    withMode(Files.writeString(data.resolve("notes.txt"), "mine"), "rw-r--r--");

    try (Launched serve = serve(data)) {
      new Api(serve.address()).upload(SAMPLE, "");

      assertThat(mode(data)).isEqualTo("rwxrwxr-x");
      assertThat(modesIn(data))
          .containsAllEntriesOf(OF_A_RUNNING_SERVE)
          .containsEntry("notes.txt", "rw-r--r--");
    }
  }

  @Test
  void aFolderThatAnyoneMayWriteToStaysSo() throws IOException {
    Path data = withMode(Files.createDirectory(folder.resolve("tmp")), "rwxrwxrwx");

    try (Launched broker = launch(Deployment.LIGHT, "broker", "--port", 0, "--data-dir", data)) {
      broker.address();

      assertThat(mode(data)).isEqualTo("rwxrwxrwx");
      assertThat(modesIn(data)).isEqualTo(Map.of("kafka", FOLDER, "kafka.lock", FILE));
    }
  }

  @Test
  void aUsersOwnFolderNamedKafkaIsLeftAlone() throws IOException {
    Path kafka = withMode(Files.createDirectory(folder.resolve("kafka")), "rwxr-xr-x");
    Path notes = Files.writeString(kafka.resolve("notes.txt"), "mine");

    Cli.Exit exit = Launched.run(folder, "run", SAMPLE, "--port", 0, "--data-dir", ".");

    assertThat(notes).hasContent("mine");
    assertThat(modesIn(kafka)).containsOnlyKeys("notes.txt");
    assertThat(mode(kafka)).isEqualTo("rwxr-xr-x");
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("not the broker's", "--data-dir").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"serve, Dashboard:, 2", "broker, Kafka is at, 3"})
  void noneOfKafkasListenersAdmitsAnotherProcess(String command, String ready, int count)
      throws IOException {
    Map<String, String> verbose =
        Map.of(
            "PUZZLEMILL_JAVA_OPTS",
            "-XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.defaultLogLevel=info");
    try (Launched service = launch(verbose, command, "--port", 0, "--data-dir", "data")) {
      Cli.await("it is up", () -> service.err().contains(ready));
      Matcher setting = Pattern.compile("\\slisteners = .*").matcher(service.err());
      assertThat(setting.find()).isTrue();
      List<MatchResult> listeners =
          Pattern.compile("(\\w+)://([\\d.:]+)").matcher(setting.group()).results().toList();
      assertThat(listeners).hasSize(count);

      for (MatchResult found : listeners) {
        String role = found.group(1).equals("CONTROLLER") ? "controllers" : "servers";
        Map<String, String> listener = Map.of("bootstrap." + role, found.group(2));
        assertThatThrownBy(() -> describeCluster(listener, new BrokerLogin().clientSettings()))
            .hasCauseInstanceOf(SaslAuthenticationException.class);
        assertThatThrownBy(() -> describeCluster(listener, Map.of()))
            .hasCauseInstanceOf(TimeoutException.class);
      }
    }
    // The service's log is among these files.
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1).contains("password=\""))
            .as("%s", file)
            .isFalse();
      }
    }
  }

  private static void describeCluster(Map<String, String> listener, Map<String, String> login)
      throws Exception {
    Map<String, Object> settings = new HashMap<>(listener);
    settings.putAll(login);
    Admin admin = Admin.create(settings);
    try {
      int millis = login.isEmpty() ? 3_000 : 60_000;
      admin.describeCluster(new DescribeClusterOptions().timeoutMs(millis)).clusterId().get();
    } finally {
      admin.close(Duration.ZERO);
    }
  }
}
