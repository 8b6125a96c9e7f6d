package org.puzzlemill.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.Gate;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.submit.SplitRequest;

/** Calls one service over HTTP. An answer that reports an error becomes an {@link HttpError}. */
public final class ApiClient {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int ATTEMPTS = 30;

  private final URI base;
  private final Optional<String> token;
  private final HttpClient http;

  public ApiClient(URI base, Options options) {
    this.base = base;
    token = Gate.token(options);
    http = Endpoint.client(options);
  }

  String text(String method, String path, Map<String, List<String>> query) throws IOException {
    return read(
        sendPatiently(request(path, query).timeout(TIMEOUT).method(method, BodyPublishers.noBody()))
            .body());
  }

  /** For an answer that takes as long as its run is large. */
  String awaitText(String path, Map<String, List<String>> query) throws IOException {
    return read(sendPatiently(request(path, query)).body());
  }

  HttpResponse<InputStream> download(String path, Map<String, List<String>> query)
      throws IOException {
    return sendPatiently(request(path, query).timeout(TIMEOUT));
  }

  /** Streams the files as a multipart body, and returns the run's id. Waits for a busy ingest. */
  public String upload(Inputs inputs, Map<String, String> options) throws IOException {
    Map<String, List<String>> query = new HashMap<>();
    options.forEach((name, text) -> query.put(name, Option.pieces(text)));
    String boundary = UUID.randomUUID().toString();
    List<BodyPublisher> body = new ArrayList<>();
    for (Inputs.Part part : inputs.parts()) {
      String name = Prose.printable(part.name()).replace('"', '\'');
      String disposition = "form-data; name=\"" + part.field() + "\"; filename=\"" + name + "\"";
      String head = "--" + boundary + "\r\nContent-Disposition: " + disposition + "\r\n\r\n";
      body.add(BodyPublishers.ofString(head));
      body.add(BodyPublishers.ofInputStream(part.bytes()));
      body.add(BodyPublishers.ofString("\r\n"));
    }
    body.add(BodyPublishers.ofString("--" + boundary + "--\r\n"));
    HttpRequest.Builder request =
        request("/api/runs", query)
            .header("Content-Type", "multipart/form-data; boundary=" + boundary)
            .POST(BodyPublishers.concat(body.toArray(BodyPublisher[]::new)));
    var answer = inputs.areRegular() ? sendPatiently(request) : send(request);
    return new JsonObject(read(answer.body())).getString("id");
  }

  /** Asks for a run by splits. Listing a large input takes a while. */
  public RunAttempt submit(List<String> inputs, Options options) throws IOException {
    Map<String, List<String>> query = new HashMap<>(Map.of(SplitRequest.INPUT.name(), inputs));
    options.given().forEach((name, text) -> query.put(name, Option.pieces(text)));
    JsonObject answer =
        new JsonObject(
            read(sendPatiently(request("/api/runs", query).POST(BodyPublishers.noBody())).body()));
    return new RunAttempt(answer.getString("id"), answer.getLong("attempt"));
  }

  /** Tries again while the service answers that it is busy. */
  private HttpResponse<InputStream> sendPatiently(HttpRequest.Builder request) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return send(request);
      } catch (HttpError e) {
        if (e.status() != 429 || attempt == ATTEMPTS) {
          throw e;
        }
        ServiceLoop.pause(Duration.ofSeconds(2));
      }
    }
  }

  private HttpRequest.Builder request(String path, Map<String, List<String>> query) {
    StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
    query.forEach(
        (name, values) ->
            values.forEach(value -> parameters.add(name + "=" + URLEncoder.encode(value, UTF_8))));
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path + parameters));
    token.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
    return request;
  }

  private HttpResponse<InputStream> send(HttpRequest.Builder request) throws IOException {
    HttpResponse<InputStream> response;
    try {
      response = http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
    } catch (IOException e) {
      throw new IOException(
          "no answer from " + base + (e.getMessage() == null ? "" : ": " + e.getMessage()), e);
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    }
    if (response.statusCode() < 300) {
      return response;
    }
    boolean isJson =
        response.headers().firstValue("Content-Type").orElse("").startsWith("application/json");
    String body = read(response.body());
    String fallback = base + " answered with status " + response.statusCode();
    throw new HttpError(
        response.statusCode(),
        isJson ? new JsonObject(body).getString("error", fallback) : fallback);
  }

  private static String read(InputStream body) throws IOException {
    try (body) {
      return new String(body.readAllBytes(), UTF_8);
    }
  }
}
