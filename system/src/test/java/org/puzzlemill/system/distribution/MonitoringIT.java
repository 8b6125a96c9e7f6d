package org.puzzlemill.system.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;

/** The files for Prometheus and Grafana, against a real Prometheus. */
@Tag("long")
class MonitoringIT {
  private static final Path DEPLOY = Cli.ROOT.resolve("deploy");

  @TempDir Path folder;

  private void succeeds(Path workingFolder, Object... command) {
    Cli.Exit exit =
        new Launched(
                folder,
                Map.of(),
                Cli.words(
                    "sh", "-c", "cd \"$0\" && exec \"$@\"", workingFolder, Cli.words(command)))
            .exit();
    assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
  }

  @Test
  void theScrapeConfigurationAndTheAlertsPassPromtool() {
    succeeds(
        DEPLOY.resolve("prometheus"),
        Cli.program("promtool"),
        "check",
        "config",
        "--syntax-only",
        "prometheus.yml");
    succeeds(
        DEPLOY.resolve("prometheus"), Cli.program("promtool"), "test", "rules", "alerts-test.yml");
  }

  @Test
  void everyQueryOfTheGrafanaDashboardHasDataFromARealRun() throws IOException {
    Path program = Cli.program("prometheus");
    Path config = folder.resolve("prometheus.yml");
    Api prometheus = new Api("http://127.0.0.1:" + Deployment.freePort());
    try (Launched serve =
        new Launched(folder, Deployment.LIGHT, Cli.words(Cli.SCRIPT, "serve", "--port", 0))) {
      Api api = new Api(serve.address());
      Files.writeString(
          config,
          "scrape_configs: [{job_name: test, scrape_interval: 1s, static_configs: [{targets: ['127.0.0.1:"
              + api.port()
              + "']}]}]");
      try (Launched scraper =
          new Launched(
              folder,
              Map.of(),
              Cli.words(
                  program,
                  "--config.file=" + config,
                  "--storage.tsdb.path=" + folder.resolve("tsdb"),
                  "--web.listen-address=127.0.0.1:" + prometheus.port()))) {
        Cli.await(
            "a scrape of some results",
            () -> {
              api.awaitState(api.upload(Cli.fixture("sample.txt"), ""), "done");
              ServiceLoop.pause(Duration.ofMillis(500));
              return scraper.isAlive()
                  && hasData(prometheus, "sum(increase(puzzlemill_puzzles_total[5m])) > 0");
            });
        List<String> queries =
            new JsonObject(Files.readString(DEPLOY.resolve("grafana/dashboards/puzzlemill.json")))
                .getJsonArray("panels").stream()
                    .map(
                        panel ->
                            ((JsonObject) panel)
                                .getJsonArray("targets")
                                .getJsonObject(0)
                                .getString("expr")
                                .replaceAll("\\$__\\w+", "5m"))
                    .toList();

        assertThat(queries).hasSizeGreaterThan(10).allMatch(query -> hasData(prometheus, query));
      }
      String metrics = api.get("/metrics");
      Files.write(
          folder.resolve("own"),
          metrics.lines().filter(line -> line.matches("(# \\w+ )?puzzlemill_.*")).toList());
      succeeds(folder, "sh", "-c", "\"$0\" check metrics < own", Cli.program("promtool"));
      assertThat(
              Pattern.compile("puzzlemill_\\w+")
                  .matcher(Files.readString(DEPLOY.resolve("prometheus/alerts.yml")))
                  .results())
          .allMatch(name -> metrics.contains("\n" + name.group()));
    }
  }

  private static boolean hasData(Api prometheus, String query) {
    return new JsonObject(prometheus.get("/api/v1/query?query=" + URLEncoder.encode(query, UTF_8)))
        .getJsonObject("data").getJsonArray("result").stream()
            .anyMatch(
                series -> !((JsonObject) series).getJsonArray("value").getString(1).equals("NaN"));
  }
}
