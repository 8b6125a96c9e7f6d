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
import org.puzzlemill.storage.Location;
import org.puzzlemill.storage.Locations;

/**
 * Runs by splits, whose parts DuckDB must read as {@code solve}'s rows. A request that gets no
 * answer is repeated, and must not make a second run. Needs {@code python3} with DuckDB.
 */
record SplitLoad(Bench bench) implements Soak.Load {
  private static final String CHECK =
      """
      import duckdb, sys
      folder, expected, source, run = sys.argv[1:]
      parts = f"SELECT * FROM '{folder}/part-*.parquet'"
      ours = f"SELECT * REPLACE ('{source}' AS source), '{run}' AS run FROM '{expected}'"
      differing = f"({parts} EXCEPT ALL {ours}) UNION ALL ({ours} EXCEPT ALL {parts})"
      sys.exit(len(duckdb.sql(differing).fetchall()) > 0)
      """;

  /** A folder or a bucket's prefix, which the system property {@code location} may name. */
  static String root(Bench bench) {
    return System.getProperty("location", bench.file("shared").toString());
  }

  @Override
  public String expectedName() {
    return "solved.parquet";
  }

  private Location input() {
    return Locations.ANY.at(root(bench)).child("soak.txt");
  }

  @Override
  public HttpRequest.Builder request(String url, Path corpus, int number) {
    if (input().read().isEmpty()) {
      input().write(Uncheck.get(() -> Files.readAllBytes(corpus)));
    }
    String query =
        "&split-mb=2&input="
            + URLEncoder.encode(input().address(), UTF_8)
            + "&results="
            + URLEncoder.encode(root(bench) + "/" + number, UTF_8);
    return HttpRequest.newBuilder(URI.create(url + query))
        .POST(HttpRequest.BodyPublishers.noBody());
  }

  /** All that the location holds is copied, so that a stray part would show. */
  @Override
  public void check(JsonObject run, Path expected, Soak.Download export)
      throws IOException, InterruptedException {
    Location results = Locations.ANY.at(run.getJsonObject("splits").getString("location"));
    bench.remove("copy");
    Path copy = Files.createDirectory(bench.file("copy"));
    for (String name : results.sizes().keySet()) {
      Files.write(copy.resolve(name), results.child(name).read().orElseThrow());
    }
    Bench.agree(Files.exists(copy.resolve("_SUCCESS")), true);
    Bench.agree(
        run.getLong("stored"),
        new JsonObject(Files.readString(copy.resolve("_manifest.json"))).getLong("rows"));
    Bench.time(
        new ProcessBuilder(
                "python3",
                "-c",
                CHECK,
                copy.toString(),
                expected.toString(),
                input().address(),
                run.getString("id"))
            .inheritIO());
  }
}
