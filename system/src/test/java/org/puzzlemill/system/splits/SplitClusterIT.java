package org.puzzlemill.system.splits;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Workloads;

/**
 * Runs by splits on services in processes of their own, with a shared folder and a real object
 * store.
 */
@Tag("long")
class SplitClusterIT {
  @TempDir static Path folder;
  private static ObjectStore store;
  private static Deployment cluster;
  private static Path shared;

  @BeforeAll
  static void start() throws IOException {
    store = new ObjectStore(folder);
    shared = Files.createDirectory(folder.resolve("shared"));
    cluster = new Deployment(folder);
    cluster.environment.putAll(store.environment("writer"));
    cluster.environment.put(
        "PUZZLEMILL_ALLOW_LOCATION", shared + "," + ObjectStore.BUCKET + "/open");
    cluster.startAndAwait("broker");
    cluster.startAndAwait("ingest", "aggregator", "worker");
  }

  @AfterEach
  void restartWhatWasStopped() {
    cluster.startAndAwait("ingest", "aggregator", "worker");
  }

  @AfterAll
  static void stop() {
    Stream.of(cluster).filter(Objects::nonNull).forEach(Deployment::close);
    Stream.of(store).filter(Objects::nonNull).forEach(ObjectStore::close);
  }

  private static Cli.Exit submit(Object input, Object results, Object... more) {
    return Cli.call(
        "submit",
        input,
        "--results",
        results,
        "--output-format",
        "csv",
        "--ingest",
        cluster.ingest.base(),
        Cli.words(more));
  }

  private static String submitted(Object input, Object results, Object... more) {
    Cli.Exit exit = submit(input, results, more);
    assertThat(exit.status()).as(exit.err()).isZero();
    return exit.out().strip();
  }

  private static Cli.Exit ask(Object... words) {
    return Cli.call(Cli.words(words), "--aggregator", cluster.aggregator.base());
  }

  private static Cli.Exit withStore(String user, Object... words) {
    return new Launched(folder, store.environment(user), Cli.words(Cli.SCRIPT, Cli.words(words)))
        .exit();
  }

  private static String failure(String run) {
    return cluster.aggregator.awaitState(run, "failed").getString("message");
  }

  @Test
  void aBucketGoesToABucketWithTheRowsOfSolve() throws IOException {
    try (Stream<Path> files = Files.list(Parts.awkwardCorpus(folder.resolve("awkward")))) {
      files.forEach(file -> store.put("open/in/" + file.getFileName(), file));
    }
    String input = ObjectStore.BUCKET + "/open/in";
    String run = submitted(input, ObjectStore.BUCKET + "/open/out", "--split-mb", 1);

    Cli.Exit attached = ask("attach", run);

    assertThat(attached.err()).contains("The results are in s3://books/open/out");
    new Parts(store.download("open/out")).check(withStore("reader", "solve", input).rows());
    assertThat(submitted(input, ObjectStore.BUCKET + "/open/out/", "--split-mb", 1)).isEqualTo(run);
    assertThat(ask("export", run).err()).contains("s3://books/open/out");
    assertThat(Cli.rows(cluster.aggregator.get("/api/runs/" + run + "/results?sample=true")))
        .hasSizeBetween(10, 10_000)
        .extracting(row -> row.get("verdict"))
        .contains("unique", "multiple", "unsat", "invalid");
  }

  @Test
  void killedServicesLoseAndDoubleNothing() throws IOException {
    Path corpus = Files.createDirectory(shared.resolve("slow"));
    String text = Files.readString(Workloads.steady().file());
    // Each of these files is a split.
    for (int file = 0; file < 2; file++) {
      Files.writeString(corpus.resolve(file + ".txt"), text);
    }
    Object[] words = {Workloads.SLOW_OPTIONS, "--split-mb", 1};
    String run = submitted(corpus, shared.resolve("slow-out"), words);

    cluster.awaitProgress(run);
    assertThat(ask("runs").out()).containsPattern(run + ".*running.*%");
    cluster.kill("worker", "aggregator", "ingest", "broker");
    cluster.startAndAwait("broker");
    cluster.startAndAwait("ingest", "aggregator", "worker");
    assertThat(submitted(corpus, shared.resolve("slow-out"), words)).isEqualTo(run);

    JsonObject done = cluster.aggregator.awaitState(run, "done");
    List<Map<String, String>> expected = Cli.call("solve", corpus, Workloads.SLOW_OPTIONS).rows();
    assertThat(done.getInteger("stored")).isEqualTo(expected.size());
    new Parts(shared.resolve("slow-out")).check(expected);
  }

  @Test
  void anObjectThatChangesOrGoesFailsItsRunByName() {
    cluster.kill("worker");
    String changed =
        submitted(
            store.put("open/changed.txt", Cli.fixture("sample.txt")), shared.resolve("changed"));
    String gone =
        submitted(store.put("open/gone.txt", Cli.fixture("sample.txt")), shared.resolve("gone"));
    store.put("open/changed.txt", Cli.fixture("awkward.csv"));
    store.delete("open/gone.txt");

    cluster.start("worker");

    assertThat(failure(changed)).contains("s3://books/open/changed.txt changed");
    assertThat(failure(gone)).contains("s3://books/open/gone.txt disappeared");
    assertThat(shared.resolve("changed/_SUCCESS")).doesNotExist();
    String next = submitted("s3://books/open/changed.txt", shared.resolve("changed"));
    assertThat(next).isNotEqualTo(changed);
    cluster.aggregator.awaitState(next, "done");
  }

  @Test
  void aStoreThatIsAwayFailsTheRunAndTheSameSubmitResumesIt() throws IOException {
    cluster.kill("worker");
    String input = store.put("open/away.txt", Cli.fixture("sample.txt"));
    String run = submitted(input, shared.resolve("away"));
    store.stop();
    try {
      cluster.start("worker");
      assertThat(failure(run)).contains(input, "the store does not answer");
      assertThat(submit(input, shared.resolve("away")).err()).contains("the store does not answer");
    } finally {
      store.start();
    }

    Cli.Exit again =
        submit(input, shared.resolve("away"), "--aggregator", cluster.aggregator.base());

    assertThat(again.out().strip()).isEqualTo(run);
    new Parts(shared.resolve("away")).check(withStore("reader", "solve", input).rows());
  }

  @Test
  void whatIsMissingNotAllowedOrReadOnlyIsRefusedAtOnce() throws IOException {
    String closed = store.put("closed/in.txt", Cli.fixture("sample.txt"));
    Path sound = Files.copy(Cli.fixture("sample.txt"), shared.resolve("sound.txt"));
    Path link = Files.createSymbolicLink(shared.resolve("link"), Cli.fixture("sample.txt"));
    Path out = shared.resolve("refused");

    assertThat(submit("s3://books/open/none.txt", out).err())
        .contains("s3://books/open/none.txt: no such file");
    assertThat(
            List.of(
                submit(closed, out),
                submit(link, out),
                submit(sound, shared.resolve("../out")),
                submit(sound, "s3://books/closed/out")))
        .allMatch(exit -> exit.status() == 2 && exit.err().contains("--allow-location"));
    assertThat(submit("s3://books/open/../closed/in.txt", out).err()).contains("is not allowed");
    assertThat(out).doesNotExist();
    assertThat(
            withStore("reader", "run", closed, "--results", "s3://books/closed/out", "--port", 0)
                .err())
        .contains("cannot be written: the store answers 403");
  }

  @Test
  void aWorkerKeepsToItsOwnAllowedLocations() throws IOException {
    Path input = Files.copy(Cli.fixture("sample.txt"), shared.resolve("strict.txt"));
    cluster.kill("worker");
    cluster.define("strict", "worker", "--allow-location", "s3://books/open").start("strict");
    try {
      assertThat(failure(submitted(input, shared.resolve("strict")))).contains("--allow-location");
    } finally {
      cluster.kill("strict");
    }
  }

  @Test
  void runsAreListedInPagesAndDeletedTogetherWithoutTheirParts() throws IOException {
    Path input = Files.copy(Cli.fixture("standard-9x9.sdk"), shared.resolve("one.sdk"));
    List<String> runs = new ArrayList<>();
    for (String name : List.of("one", "two", "three")) {
      runs.add(submitted(input, shared.resolve(name), "--aggregator", cluster.aggregator.base()));
    }

    HttpResponse<String> page = cluster.aggregator.send("GET", "/api/runs?limit=2");
    String next = page.headers().firstValue("Link").orElseThrow().replaceAll("^<|>.*", "");
    assertThat(ids(page.body())).containsExactly(runs.get(2), runs.get(1));
    assertThat(ids(cluster.aggregator.get(URI.create("/api/runs").resolve(next).toString())))
        .startsWith(runs.get(0));

    assertThat(ask("delete", "--older-than", "1d").status()).isZero();
    assertThat(ask("delete", runs.get(0), runs.get(1)).status()).isZero();
    Cli.await("two are gone", () -> !ask("runs").out().contains(runs.get(1)));
    assertThat(ask("runs").out()).contains(runs.get(2)).doesNotContain(runs.get(0));
    ask("delete", "--older-than", "0s");
    Cli.await("all are gone", () -> !ask("runs").out().contains(runs.get(2)));
    assertThat(new Parts(shared.resolve("one")).names()).hasSize(1);
  }

  private static List<String> ids(String json) {
    return new JsonArray(json).stream().map(run -> ((JsonObject) run).getString("id")).toList();
  }

  @Test
  void theTopicsOfALocalCommandCanBeRemovedButNotThoseInUse() {
    List<Object> kafka = List.of("--bootstrap-servers", "127.0.0.1:" + cluster.brokerPort);
    List<Object> data = List.of("--data-dir", folder.resolve("local"));
    try (Cluster broker = cluster.cluster()) {
      Supplier<Set<String>> topics = () -> broker.await(broker.admin().listTopics().names());
      Set<String> before = topics.get();
      Cli.call("run", Cli.fixture("standard-9x9.sdk"), "--port", 0, kafka, data);
      assertThat(topics.get()).hasSizeGreaterThan(before.size());

      assertThat(Cli.call("delete-topics", kafka, data).status()).isZero();
      assertThat(Cli.call("delete-topics", kafka, "--topic-prefix", "puzzlemill").err())
          .contains("has workers");

      Cli.await("only those are gone", () -> topics.get().equals(before));
    }
  }
}
