package org.puzzlemill.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** Uploads, whose exports must equal {@code solve}'s file byte for byte. */
record UploadLoad() implements Soak.Load {
  @Override
  public String expectedName() {
    return "solved.csv";
  }

  @Override
  public HttpRequest.Builder request(String url, Path corpus, int number) {
    return HttpRequest.newBuilder(
            URI.create(url + "&name=" + URLEncoder.encode(corpus.toString(), UTF_8)))
        .POST(Uncheck.get(() -> HttpRequest.BodyPublishers.ofFile(corpus)));
  }

  @Override
  public void check(JsonObject run, Path expected, Soak.Download export) throws IOException {
    long differing = Files.mismatch(export.save(), expected);
    if (differing >= 0) {
      throw new IllegalStateException(
          "the export of run " + run.getString("id") + " differs at byte " + differing);
    }
  }
}
