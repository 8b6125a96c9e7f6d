package org.puzzlemill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.batch.batching.Batcher;

/** An upload that has sent a few batches and has not ended. */
public final class OpenUpload implements AutoCloseable {
  private final Socket socket;
  private final String name;

  public OpenUpload(Api ingest, String name) throws IOException {
    this.name = name;
    socket = new Socket(InetAddress.getLoopbackAddress(), ingest.port());
    String sample = Files.readString(Cli.fixture("sample.txt"));
    byte[] body =
        sample.repeat(2 + Batcher.CAPACITY / (int) sample.lines().count()).getBytes(UTF_8);
    socket
        .getOutputStream()
        .write(
            ("POST /api/runs?name="
                    + name
                    + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                    + (body.length + 1)
                    + "\r\n\r\n")
                .getBytes(UTF_8));
    socket.getOutputStream().write(body);
  }

  /** The head of the first answer to an upload that waits for leave to send its body. */
  public static String answerToExpectation(Api api, String query) throws IOException {
    try (Socket asking = new Socket(InetAddress.getLoopbackAddress(), api.port())) {
      asking.setSoTimeout(60_000);
      asking
          .getOutputStream()
          .write(
              ("POST /api/runs?"
                      + query
                      + " HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n")
                  .getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(asking.getInputStream(), UTF_8))
          .lines()
          .takeWhile(line -> !line.isEmpty())
          .collect(joining("\n"));
    }
  }

  public String awaitRun(Api aggregator) {
    Callable<Optional<JsonObject>> find =
        () ->
            new JsonArray(aggregator.get("/api/runs"))
                .stream()
                    .map(JsonObject.class::cast)
                    .filter(run -> run.getString("name").equals(name) && run.getLong("stored") > 0)
                    .findFirst();
    AtomicReference<String> id = new AtomicReference<>();
    Cli.await(
        "the upload's first results",
        () -> {
          find.call().ifPresent(run -> id.set(run.getString("id")));
          return id.get() != null;
        });
    return id.get();
  }

  /** Sends the last byte, and returns the answer's status. */
  public int finish() throws IOException {
    socket.getOutputStream().write('\n');
    return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
  }

  /** Breaks off. */
  @Override
  public void close() throws IOException {
    socket.close();
  }
}
