package org.puzzlemill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.core.Options;

/** A plain HTTP client for a service under test. */
public record Api(String base, HttpClient client) {
  private static final HttpClient PLAIN = Endpoint.client(Options.NONE);

  public Api(String base) {
    this(base, PLAIN);
  }

  public int port() {
    return URI.create(base).getPort();
  }

  public HttpResponse<String> send(String method, String path, byte[] body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(base + path))
            .method(method, BodyPublishers.ofByteArray(body));
    return client
        .sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString())
        .join();
  }

  public HttpResponse<String> send(String method, String path, String... headers) {
    return send(method, path, new byte[0], headers);
  }

  public String get(String path) {
    HttpResponse<String> response = send("GET", path);
    if (response.statusCode() != 200) {
      throw new IllegalStateException(response.statusCode() + " " + response.body());
    }
    return response.body();
  }

  /** Uploads as curl does, with a form's content type, and returns the run's id. */
  public String upload(Path file, String query) throws IOException {
    HttpResponse<String> response =
        send(
            "POST",
            "/api/runs?name=" + URLEncoder.encode(file.toString(), UTF_8) + "&" + query,
            Files.readAllBytes(file),
            "Content-Type",
            "application/x-www-form-urlencoded");
    assertThat(response.statusCode()).as(response.body()).isEqualTo(202);
    return new JsonObject(response.body()).getString("id");
  }

  /** Uploads each text as a file. */
  public String uploadAll(String query, String... texts) {
    String body =
        Stream.of(texts)
            .map(
                text ->
                    "--cut\r\nContent-Disposition: form-data; name=file; filename=text\r\n\r\n"
                        + text
                        + "\r\n")
            .collect(joining("", "", "--cut--\r\n"));
    return new JsonObject(
            send(
                    "POST",
                    "/api/runs?" + query,
                    body.getBytes(UTF_8),
                    "Content-Type",
                    "multipart/form-data; boundary=cut")
                .body())
        .getString("id");
  }

  public JsonObject run(String id) {
    return new JsonObject(get("/api/runs/" + id));
  }

  public JsonObject awaitState(String id, String state) {
    Cli.await("run " + id + " is " + state, () -> run(id).getString("state").equals(state));
    return run(id);
  }

  public List<Map<String, String>> rows(String id) {
    return Cli.rows(get("/api/runs/" + id + "/results"));
  }

  /** The sum of a metric over the series that start like this. */
  public double metric(String start) {
    return get("/metrics")
        .lines()
        .filter(line -> line.startsWith(start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }
}
