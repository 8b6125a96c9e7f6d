package org.puzzlemill.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The services as processes of their own, on a broker of their own. */
final class Services implements AutoCloseable {
  private static final int MILLION = 1_000_000;

  private final Bench bench;

  private final List<Process> processes = new ArrayList<>();
  private final String broker;
  private final String ingest;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private String aggregator = "";

  private Services(Bench bench) throws IOException, InterruptedException {

    this.bench = bench;
    bench.remove("cluster");
    broker = launch("broker", "--data-dir", bench.file("cluster"));
    ingest = start("ingest");
  }

  /** The broker, an ingest and the aggregator. */
  static Services of(Bench bench) throws IOException, InterruptedException {
    Services services = new Services(bench);
    services.startAggregator();
    return services;
  }

  String broker() {
    return broker;
  }

  void startWorker() throws IOException, InterruptedException {
    start("worker");
  }

  /** Of each process so far, in the order of their start. */
  List<Long> cpuNanos() {
    return processes.stream()
        .map(process -> process.info().totalCpuDuration().orElseThrow().toNanos())
        .toList();
  }

  /** Returns the id of a run by splits. */
  String submit(List<Path> inputs, Path results) throws IOException, InterruptedException {
    ProcessBuilder submit = Bench.puzzlemill("submit", "--ingest", ingest, "--results", results);
    inputs.forEach(input -> submit.command().add(input.toString()));
    Bench.time(
        submit
            .redirectOutput(bench.file("id").toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT));
    return Files.readString(bench.file("id")).strip();
  }

  /** Two workers of one thread each against one, after each has warmed up. */
  static void workers(Bench bench) throws IOException, InterruptedException {
    Path input = bench.enlarged("hardest-11plus.txt", MILLION, 1);
    try (Services services = new Services(bench)) {
      services.startAggregator();
      services.start("worker", "--threads", 1);
      Ratios comparison = new Ratios();
      for (int round = 0; round < Bench.rounds(3); round++) {
        services.start("worker", "--threads", 1);
        services.classify(input);
        double two = services.classify(input);
        services.stopLast();
        comparison.add(two, services.classify(input));
      }
      comparison.print("two workers against one", "s");
    }
  }

  /** Ingest and the aggregator, each with the others idle. */
  static void capacity(Bench bench) throws IOException, InterruptedException {
    Path input = bench.enlarged("mixed.csv", 10 * MILLION, 1);

    try (Services services = new Services(bench)) {
      long start = System.nanoTime();
      String run = services.upload(input);
      double ingest = (System.nanoTime() - start) / 1e9;
      services.solveAll();
      services.startAggregator();
      start = System.nanoTime();
      services.awaitDone(run);
      System.out.printf(
          Locale.ROOT,
          "| records a second | ingest %,.0f | aggregator %,.0f |%n",
          10 * MILLION / ingest,
          10 * MILLION / ((System.nanoTime() - start) / 1e9));
    }
  }

  /** Runs a worker until its count of batches stands still. */
  private void solveAll() throws IOException, InterruptedException {
    String worker = start("worker");
    Pattern solved = Pattern.compile("puzzlemill_worker_batch_seconds_count ([1-9]\\d*)");
    for (String before = "", now = ""; now.isEmpty() || !now.equals(before); ) {
      Thread.sleep(3000);
      before = now;
      now =
          solved
              .matcher(get(worker + "/metrics"))
              .results()
              .map(MatchResult::group)
              .findAny()
              .orElse("");
    }
    stopLast();
  }

  /** The dashboard's requests on a large run. */
  static void requests(Bench bench) throws IOException, InterruptedException {
    int count = 10 * MILLION;
    // A page of these rare records is the worst case: each of its rows lies in another batch.
    AtomicInteger line = new AtomicInteger();
    Path input;
    try (Stream<String> lines = Files.lines(bench.enlarged("mixed.csv", count, 1))) {
      input =
          bench.write(
              "sparse",
              lines.map(puzzle -> line.incrementAndGet() % 10_000 == 0 ? "no puzzle" : puzzle));
    }
    try (Services services = new Services(bench)) {
      String run = services.upload(input);
      services.solveAll();
      services.startAggregator();
      services.awaitDone(run);
      String page = "/page?limit=51&from=5000000&";
      for (String path :
          List.of(
              "",
              "/hardest",
              "/throughput",
              page + "verdict=unique",
              page + "verdict=invalid",
              page + "find=needle",
              "/results/9999998",
              "/results/9999998/bp")) {
        services.timeRequest("/api/runs/" + run + path, 11);
      }
      services.timeRequest("/api/runs/" + run + "/count?find=needle", 3);
      services.timeRequest("/api/runs/" + run + "/causes", 3);
      services.timeRequest("/api/runs/" + run + "/groups?by=clues", 3);
      services.timeRequest("/api/comparison?by=clues&runs=" + run + "," + run, 1);
    }
  }

  private void timeRequest(String path, int rounds) throws IOException, InterruptedException {
    List<Double> millis = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      long start = System.nanoTime();
      get(aggregator + path);
      millis.add((System.nanoTime() - start) / 1e6);
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f ms, at most %.0f |%n",
        path,
        Ratios.median(millis),
        Collections.max(millis));
  }

  private void startAggregator() throws IOException, InterruptedException {
    aggregator = start("aggregator", "--data-dir", bench.file("cluster"));
  }

  private String start(Object... words) throws IOException, InterruptedException {
    return launch(
        Stream.concat(Stream.of(words), Stream.of("--bootstrap-servers", broker)).toArray());
  }

  /** Returns the address that the service announces. */
  private String launch(Object... words) throws IOException, InterruptedException {
    Path log = bench.file("service-" + processes.size() + ".log");
    ProcessBuilder command =
        Bench.puzzlemill(Stream.concat(Stream.of(words), Stream.of("--port", 0)).toArray());
    command.environment().put("PUZZLEMILL_ALLOW_LOCATION", bench.file("").toString());
    Process process = command.redirectError(log.toFile()).start();
    processes.add(process);
    for (; process.isAlive(); Thread.sleep(10)) {
      Matcher address = Pattern.compile(" is at (\\S+)\n").matcher(Files.readString(log));
      if (address.find()) {
        return address.group(1);
      }
    }
    throw new IOException(Files.readString(log));
  }

  double classify(Path input) throws IOException, InterruptedException {
    long start = System.nanoTime();
    awaitDone(upload(input));
    return (System.nanoTime() - start) / 1e9;
  }

  /** The kernel sends the file, as a client that copied it would take one of the two cores. */
  private String upload(Path input) throws IOException {
    URI address = URI.create(ingest);
    try (SocketChannel socket =
            SocketChannel.open(new InetSocketAddress(address.getHost(), address.getPort()));
        FileChannel file = FileChannel.open(input)) {
      String head =
          "POST /api/runs HTTP/1.1\r\nHost: "
              + address.getAuthority()
              + "\r\nConnection: close\r\nContent-Length: "
              + file.size()
              + "\r\n\r\n";
      socket.write(UTF_8.encode(head));
      for (long sent = 0; sent < file.size(); ) {
        sent += file.transferTo(sent, file.size() - sent, socket);
      }
      String answer = new String(Channels.newInputStream(socket).readAllBytes(), UTF_8);
      if (!answer.startsWith("HTTP/1.1 202")) {
        throw new IOException(answer);
      }
      return new JsonObject(answer.substring(answer.indexOf("\r\n\r\n"))).getString("id");
    }
  }

  /** Follows a run to its end, as a user would. */
  void attach(String run) throws IOException, InterruptedException {
    Bench.time(Bench.puzzlemill("attach", run, "--aggregator", aggregator));
  }

  JsonObject awaitDone(String run) throws IOException, InterruptedException {
    for (; ; Thread.sleep(100)) {
      JsonObject now = new JsonObject(get(aggregator + "/api/runs/" + run));
      if (now.getString("state").equals("done")) {
        return now;
      } else if (!now.getString("state").equals("running")) {
        throw new IOException(now.getString("message"));
      }
    }
  }

  private String get(String url) throws IOException, InterruptedException {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url));
    HttpResponse<String> response =
        http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() >= 300) {
      throw new IOException(response.body());
    }
    return response.body();
  }

  private void stopLast() {
    Process last = processes.remove(processes.size() - 1);
    last.destroy();
    last.onExit().join();
  }

  @Override
  public void close() {
    while (!processes.isEmpty()) {
      stopLast();
    }
  }
}
