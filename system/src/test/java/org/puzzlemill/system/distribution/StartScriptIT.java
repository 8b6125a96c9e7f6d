package org.puzzlemill.system.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Deployment;

/** How the JVM is started, and how it ends. */
@Tag("long")
class StartScriptIT {
  private static final String OPTIONS = "PUZZLEMILL_JAVA_OPTS";
  private static final Path PUZZLE = Cli.fixture("standard-9x9.sdk");

  @TempDir Path folder;

  private Cli.Exit call(Map<String, String> environment, Object... words) {
    return new Launched(folder, environment, Cli.words(words)).exit();
  }

  private static void isNotDone(Cli.Exit exit, String words) {
    assertThat(exit.status()).as(exit.err()).isEqualTo(2);
    assertThat(exit.err()).startsWith("puzzlemill: ").contains(words).hasLineCount(1);
    assertThat(exit.out()).isEmpty();
  }

  private Path copyOfHome() {
    Path home = folder.resolve("home");
    assertThat(call(Map.of(), "cp", "-R", Cli.SCRIPT.getParent().getParent(), home).status())
        .isZero();
    assertThat(call(Map.of(), "rm", "-rf", home.resolve("cache")).status()).isZero();
    return home;
  }

  /** Compiles the class {@code Plugin} into a jar in a folder. */
  private Path plugin(Path plugins, String source) throws IOException {
    Path file = Files.writeString(folder.resolve("Plugin.java"), source);
    Path classes = folder.resolve("classes");
    Path jar = Files.createDirectories(plugins).resolve("plugin.jar");
    tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, file);
    tool("jar", "--create", "--file", jar, "-C", classes, ".");
    return plugins;
  }

  private static void tool(String name, Object... words) {
    ToolProvider tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, Cli.words(words).toArray(String[]::new))).isZero();
  }

  /** A login module that does something once a Kafka client logs in. */
  private static String loginModule(String statement) {
    return """
        public class Plugin extends org.apache.kafka.common.security.plain.PlainLoginModule {
          @Override public boolean login() { %s; return true; }
        }
        """
        .formatted(statement);
  }

  /** Nothing listens where it looks for Kafka, so it waits. */
  private List<String> workerThatLogsIn(Path script) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("kafka.properties"),
            """
            security.protocol=SASL_PLAINTEXT
            sasl.mechanism=PLAIN
            sasl.jaas.config=Plugin required username="a" password="b";
            """);
    return Cli.words(
        script,
        "worker",
        "--port",
        0,
        "--kafka-config",
        config,
        "--bootstrap-servers",
        "127.0.0.1:" + Deployment.freePort());
  }

  @ParameterizedTest
  @CsvSource({
    "PUZZLEMILL_JAVA_OPTS, -XX:+UseG1GC, -XX:+UseG1GC",
    "JAVA_TOOL_OPTIONS, -XX:+UseParallelGC, -XX:+UseParallelGC",
    "PUZZLEMILL_JAVA_OPTS, -Xmx128m, -XX:MaxHeapSize=134217728",
    "JDK_JAVA_OPTIONS, -Xmx1g, -XX:MaxHeapSize=1073741824",
    "PUZZLEMILL_JAVA_OPTS, -Xmx1g, -XX:MaxNewSize=134217728"
  })
  void theUsersOptionsWin(String variable, String option, String effect) {
    Cli.Exit exit =
        call(
            Map.of(variable, option + " -XX:+PrintCommandLineFlags"),
            Cli.SCRIPT,
            "worker",
            "--help");

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(exit.out()).startsWith("Usage:");
    assertThat(exit.err()).contains(effect);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+NoSuchOption", "-Xmx1k", "-Xms2g -Xmx1g", "-javaagent:missing.jar"})
  void aJvmThatCannotStartGivesOneLineAndStatusTwo(String options) {
    isNotDone(call(Map.of(OPTIONS, options), Cli.SCRIPT, "solve", PUZZLE), "Java cannot start");
  }

  @Test
  void aServiceStartsWhereTheCoresCannotBeCounted() throws IOException {
    Files.createSymbolicLink(folder.resolve("readlink"), Cli.program("readlink"));

    Cli.Exit exit = call(Map.of("PATH", folder.toString()), Cli.SCRIPT, "worker", "--help");

    assertThat(exit.err()).isEmpty();
    assertThat(exit.out()).startsWith("Usage:");
  }

  @Test
  void aGateWhoseReaderStopsEarlyDoesNotPass() {
    String pipeline = "set -o pipefail; \"$0\" solve \"$1\" --expect unique | head -1 >/dev/null";

    isNotDone(
        call(Map.of(), Cli.program("bash"), "-c", pipeline, Cli.SCRIPT, Cli.fixture("sample.txt")),
        "cannot be written");
  }

  @Test
  void aCheckoutThatDoesNotBuildGivesStatusTwoAndNamesItsLog() throws IOException {
    Path script = Files.copy(Cli.ROOT.resolve("puzzlemill"), folder.resolve("puzzlemill"));
    Path maven = Files.writeString(folder.resolve("mvn"), "#!/bin/sh\necho broken; exit 1\n");
    assertThat(maven.toFile().setExecutable(true)).isTrue();

    Cli.Exit exit =
        call(Map.of("PATH", folder + ":" + System.getenv("PATH")), "sh", script, "solve");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).startsWith("Building").contains("build.log says more").hasLineCount(2);
    assertThat(folder.resolve("cli/target/build.log")).hasContent("broken");
  }

  @Test
  void aMissingLibraryGivesOneLineAndItsTraceOnRequest() {
    Path home = copyOfHome();
    call(Map.of(), "find", home, "-name", "puzzlemill-formats-*", "-delete");
    List<String> command = Cli.words(home.resolve("bin/puzzlemill"), "solve", PUZZLE);

    isNotDone(call(Map.of(), command), "a library or plugin is missing");
    assertThat(
            call(Map.of(OPTIONS, "-Dorg.slf4j.simpleLogger.log.org.puzzlemill=debug"), command)
                .err())
        .contains("\tat org.puzzlemill.cli.Main");
  }

  @Test
  void kafkaFindsALoginModuleAmongThePlugins() throws IOException {
    Path home = copyOfHome();
    plugin(home.resolve("plugins"), loginModule("System.err.println(\"logging in\")"));

    try (Launched worker =
        new Launched(folder, Map.of(), workerThatLogsIn(home.resolve("bin/puzzlemill")))) {
      Cli.await("a login", () -> worker.err().contains("logging in") || !worker.isAlive());
      assertThat(worker.err()).contains("logging in");
    }
    isNotDone(
        call(Map.of("PUZZLEMILL_PLUGINS", "missing"), Cli.SCRIPT, "solve", PUZZLE),
        "names no folder");
  }

  @Test
  void aThreadThatDiesEndsTheProcessWithOneLine() throws IOException {
    Path plugins =
        plugin(
            folder.resolve("plugins"),
            loginModule("new Thread(() -> { throw new Error(\"astray\"); }).start()"));

    isNotDone(
        call(Map.of("PUZZLEMILL_PLUGINS", plugins.toString()), workerThatLogsIn(Cli.SCRIPT)),
        "astray");
  }

  @Test
  void theStartUpCacheIsUsedBesidePlugins() throws IOException {
    Path home = copyOfHome();
    Path script = home.resolve("bin/puzzlemill");
    assertThat(call(Map.of(), script, "prepare").status()).isZero();
    plugin(home.resolve("plugins"), "public class Plugin {}");

    assertThat(
            call(Map.of(OPTIONS, "-Xlog:class+load:file=loaded"), script, "solve", PUZZLE).status())
        .isZero();

    assertThat(Files.readString(folder.resolve("loaded")))
        .contains("org.puzzlemill.cli.Main source: shared");
  }

  @Test
  void jdk25CachesNoMachineCodeAndUsesNone() throws IOException {
    Path script = copyOfHome().resolve("bin/puzzlemill");
    Path jdk = Files.createDirectories(folder.resolve("jdk/bin")).getParent();
    Path calls = folder.resolve("calls");
    Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"25.0.3\"\n");
    Path java =
        Files.writeString(jdk.resolve("bin/java"), "#!/bin/sh\necho \"$*\" >>'" + calls + "'\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();

    call(Map.of("JAVA_HOME", jdk.toString()), script, "prepare");
    call(Map.of("JAVA_HOME", jdk.toString()), script, "solve");

    assertThat(Files.readAllLines(calls))
        .anyMatch(line -> line.contains("-XX:AOTCacheOutput="))
        .anyMatch(line -> line.endsWith("Main solve"))
        .allMatch(line -> line.contains("-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching"));
  }
}
