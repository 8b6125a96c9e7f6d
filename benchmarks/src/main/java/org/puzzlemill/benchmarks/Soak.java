package org.puzzlemill.benchmarks;

import static java.util.Objects.requireNonNull;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.core.Options;

/**
 * Kills, stops and freezes the five processes of a cluster at random while runs keep it busy. Then
 * every run must have ended, and each that was accepted must have the rows that {@code solve}
 * writes.
 */
final class Soak {
  private static final int PUZZLES = 300_000;

  /**
   * A frozen worker's clock runs on, so with the usual limit its puzzles would rightly be unknown.
   */
  private static final String TIME_LIMIT = "1h";

  /** Before this share of the faults, the soak waits until results flow again. */
  private static final double SHARE_UNDER_LOAD = 0.75;

  /** Some freezes outlast a worker's session. */
  private static final int MOST_FROZEN_MILLIS = 10_000;

  private static final int RUNS_IN_FLIGHT = 3;
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final List<String> SIGNALS = List.of("KILL", "KILL", "KILL", "TERM", "STOP");

  private final Bench bench;
  private final Path corpus;
  private final Load load;
  private final Map<String, Victim> victims = new LinkedHashMap<>();
  private final HttpClient http = Endpoint.client(Options.NONE);

  /** Added to by the uploading thread. */
  private final List<String> accepted = new CopyOnWriteArrayList<>();

  private volatile boolean isUploading = true;

  /** A way to make runs, and to check them. */
  interface Load {
    /** The file in which {@code solve}'s rows are wanted. Its ending gives their format. */
    String expectedName();

    /** Completes a request whose query has been begun. {@code number} counts the accepted runs. */
    HttpRequest.Builder request(String url, Path corpus, int number);

    /** Throws unless a finished run has the expected rows. */
    void check(JsonObject run, Path expected, Download export)
        throws IOException, InterruptedException;
  }

  /** Saves a run's stored rows, and returns the file. */
  interface Download {
    Path save() throws IOException;
  }

  private Soak(Bench bench, Path corpus, Load load) {
    this.load = load;
    this.bench = bench;
    this.corpus = corpus;
  }

  static void run(Bench bench, Load load) throws IOException, InterruptedException {
    Path corpus;
    try (Stream<String> hard = Files.lines(bench.enlarged("hardest-11plus.txt", PUZZLES / 2, 1));
        Stream<String> mixed = Files.lines(bench.enlarged("mixed.csv", PUZZLES / 2, 1))) {
      corpus = bench.write("soak.txt", Stream.concat(mixed, hard));
    }
    Bench.time(
        Bench.puzzlemill(
            "solve",
            corpus,
            "--time-limit",
            TIME_LIMIT,
            "--output",
            bench.file(load.expectedName())));
    Soak soak = new Soak(bench, corpus, load);
    try {
      soak.start();
      soak.disturb(Bench.rounds(100), new SplittableRandom(Long.getLong("seed", 1)));
      soak.verify();
    } finally {
      soak.isUploading = false;
      soak.victims.values().forEach(Victim::close);
    }
  }

  private void start() throws IOException {
    add("broker", "broker", "--data-dir", bench.file("broker"));
    String kafka = "--bootstrap-servers=" + victim("broker").address();
    String allowed = "--allow-location=" + bench.file("") + "," + SplitLoad.root(bench);
    add("ingest", "ingest", kafka, allowed, "--partitions=8");
    add(
        "aggregator",
        "aggregator",
        kafka,
        allowed,
        "--partitions=8",
        "--data-dir",
        bench.file("store"));
    add("first worker", "worker", kafka, allowed, "--partitions=8", "--threads=1");
    add("second worker", "worker", kafka, allowed, "--partitions=8", "--threads=1");
  }

  private void add(String name, Object... words) throws IOException {
    victims.put(name, new Victim(bench.file(name + ".log"), words));
  }

  private Victim victim(String name) {
    return requireNonNull(victims.get(name));
  }

  private void disturb(int kills, SplittableRandom random)
      throws IOException, InterruptedException {
    CompletableFuture<Void> uploads = CompletableFuture.runAsync(this::keepUploading);
    Map<String, Integer> counts = new TreeMap<>();
    List<String> names = List.copyOf(victims.keySet());
    for (int fault = 0; counts.getOrDefault("SIGKILL", 0) < kills; fault++) {
      if (fault == 0 || random.nextDouble() < SHARE_UNDER_LOAD) {
        awaitResults();
        counts.merge("while results flowed", 1, Integer::sum);
      }
      Thread.sleep(random.nextInt(1000));
      String name = names.get(random.nextInt(names.size()));
      String signal = SIGNALS.get(random.nextInt(SIGNALS.size()));
      System.err.printf(
          "%tT fault %d: %s %s%n", System.currentTimeMillis(), fault + 1, signal, name);
      if (signal.equals("STOP")) {
        victim(name).signal("STOP");
        Thread.sleep(random.nextInt(MOST_FROZEN_MILLIS));
        victim(name).signal("CONT");
      } else {
        victim(name).restart(signal);
      }
      Stream.of("SIG" + signal, "of the " + name)
          .forEach(key -> counts.merge(key, 1, Integer::sum));
    }
    isUploading = false;
    uploads.join();
    counts.forEach((key, count) -> System.out.println("| faults, " + key + " | " + count + " |"));
  }

  private void keepUploading() {
    while (isUploading) {
      if (runs()
          .filter(
              all ->
                  count(
                          all,
                          run ->
                              (run.getBoolean("closed") || run.containsKey("splits"))
                                  && is(run, "running"))
                      < RUNS_IN_FLIGHT)
          .isPresent()) {
        String url = url("ingest", "/api/runs?time-limit=" + TIME_LIMIT);
        call(load.request(url, corpus, accepted.size()).timeout(PATIENCE), BodyHandlers.ofString())
            .ifPresent(receipt -> accepted.add(new JsonObject(receipt).getString("id")));
      }
      ServiceLoop.pause(Duration.ofMillis(300));
    }
  }

  private void awaitResults() throws IOException {
    AtomicLong before = new AtomicLong(Long.MAX_VALUE);
    await(
        "results",
        all -> {
          long stored = all.stream().mapToLong(run -> run.getLong("stored")).sum();
          return stored > before.getAndSet(stored);
        });
  }

  private void verify() throws IOException, InterruptedException {
    List<JsonObject> runs =
        await("the end of all runs", all -> count(all, run -> is(run, "running")) == 0);
    List<String> done =
        runs.stream().filter(run -> is(run, "done")).map(run -> run.getString("id")).toList();
    if (!done.containsAll(accepted)) {
      throw new IllegalStateException("a run that was accepted is not done: " + runs);
    }
    for (JsonObject run : runs) {
      if (is(run, "done")) {
        load.check(run, bench.file(load.expectedName()), () -> export(run.getString("id")));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "| runs accepted | %d |%n| requests broken off, and failed | %d |%n| runs done, and equal to solve's | %d |%n| their rows | %,d |%n",
        accepted.size(),
        runs.size() - done.size(),
        done.size(),
        (long) done.size() * PUZZLES);
  }

  private Path export(String run) throws IOException {
    bench.remove("exported.csv");
    return call(
            request("aggregator", "/api/runs/" + run + "/results"),
            BodyHandlers.ofFile(bench.file("exported.csv")))
        .orElseThrow();
  }

  private List<JsonObject> await(String what, Predicate<List<JsonObject>> condition)
      throws IOException {
    for (Instant limit = Instant.now().plus(PATIENCE);
        Instant.now().isBefore(limit);
        ServiceLoop.pause(Duration.ofMillis(300))) {
      for (Victim victim : victims.values()) {
        victim.requireAlive();
      }
      Optional<List<JsonObject>> runs = runs().filter(condition);
      if (runs.isPresent()) {
        return runs.get();
      }
    }
    throw new IllegalStateException("waited in vain for " + what);
  }

  private Optional<List<JsonObject>> runs() {
    return call(request("aggregator", "/api/runs"), BodyHandlers.ofString())
        .map(text -> new JsonArray(text).stream().map(JsonObject.class::cast).toList());
  }

  private static long count(List<JsonObject> runs, Predicate<JsonObject> condition) {
    return runs.stream().filter(condition).count();
  }

  private static boolean is(JsonObject run, String state) {
    return run.getString("state").equals(state);
  }

  private HttpRequest.Builder request(String service, String path) {
    return HttpRequest.newBuilder(URI.create(url(service, path))).timeout(PATIENCE);
  }

  private String url(String service, String path) {
    return "http://" + victim(service).address() + path;
  }

  /** Empty if the service is away, or refuses. */
  private <T> Optional<T> call(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
    return http.sendAsync(request.build(), body)
        .handle(
            (response, failure) ->
                failure == null && response.statusCode() < 300
                    ? Optional.of(response.body())
                    : Optional.<T>empty())
        .join();
  }
}
