package org.puzzlemill.system.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.system.Expected;

/** What the services promise together, on whatever broker a subclass gives them. */
abstract class PipelineContract extends TroubleContract {

  @Test
  void twoWorkersGiveEveryRowThatSolveGives() throws IOException {
    Path corpus = sampleTimes(6, "not a puzzle\n");
    workersSeen.clear();
    String run = api.upload(corpus, "");

    Expected.of(corpus).check(api, run);
    assertThat(workersSeen).containsExactlyInAnyOrder("one", "two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"max-product", "sum-product"})
  void theTextbookPipelineGivesWhatSolveGives(String method) throws IOException {
    Path corpus =
        Files.write(
            folder.resolve(method + ".txt"),
            Files.readAllLines(Cli.fixture("sample.txt")).subList(0, 45));

    Expected.of(corpus, "--bp", method, "--sat", "sat4j")
        .check(api, api.upload(corpus, "sat=sat4j&bp=" + method));
  }

  @Test
  void auditsGiveTheSameThroughAnUploadAsUnderSolve() throws IOException {
    Path guides = Cli.fixture("guides");
    List<Object> job =
        List.of(
            guides.resolve("test.parquet"),
            "--against",
            guides.resolve("train.parquet"),
            "--against",
            guides.resolve("book.xlsx"),
            "--canonical",
            "--duplicates",
            "--rate",
            "--explain",
            "--answer-column",
            "prediction",
            "--by",
            "technique");
    Cli.Exit solved = Cli.call("solve", job);
    Path rows = folder.resolve("audit.csv");
    Cli.Exit submitted =
        Cli.call(
            "submit", job, "--ingest", api.base(), "--aggregator", api.base(), "--output", rows);
    assertThat(Cli.rows(rows)).hasSize(36).isEqualTo(solved.rows());
    assertThat(submitted.summary()).contains("Leaks: 11").isEqualTo(solved.summary());
  }

  @Test
  void theServerOpensNoFileToCompareWith() throws IOException {
    HttpResponse<String> answer =
        api.send(
            "POST",
            "/api/runs?against=" + Cli.fixture("sample.txt"),
            Files.readAllBytes(Cli.fixture("standard-9x9.sdk")));
    assertThat(answer.statusCode()).isEqualTo(400);
    assertThat(answer.body()).contains("as parts named 'against'");
  }

  @Test
  void resultsAreFilteredAndPaged() throws IOException {
    Path corpus = sampleTimes(2, "");
    String run = api.upload(corpus, "");
    api.awaitState(run, "done");
    List<Map<String, String>> expected =
        Expected.of(corpus).rows().stream()
            .skip(3999)
            .filter(row -> !row.get("verdict").equals("unique"))
            .limit(50)
            .toList();

    assertThat(
            Cli.rows(
                api.get("/api/runs/" + run + "/results?verdict=unsat,multiple&from=4000&limit=50")))
        .isEqualTo(expected);
    assertThat(
            new JsonObject(api.get("/api/runs/" + run + "/results?format=jsonl&from=7&limit=1"))
                .getLong("index"))
        .isEqualTo(7);
  }

  @Test
  void conditionsAndColumnsGiveTheSameThroughTheApiAsUnderSolve() throws IOException {
    Path corpus = sampleTimes(2, "not a puzzle\n");
    String run = api.upload(corpus, "count=3");
    api.awaitState(run, "done");
    List<String> choice =
        List.of(
            "--columns",
            "clues,solution_count,index",
            "--only",
            "verdict!=unique",
            "--only",
            "clues<27",
            "--expect",
            "clues>23");
    Cli.Exit solved = Cli.call("solve", corpus, "--count", 3, choice);

    Cli.Exit exported = Cli.call("export", run, "--aggregator", api.base(), choice);

    assertThat(solved.rows()).hasSizeBetween(10, 2000);
    assertThat(exported.out()).isEqualTo(solved.out());
    assertThat(exported.status()).isEqualTo(1);
    assertThat(exported.err())
        .endsWith(solved.err().substring(solved.err().indexOf("The first problems")));
    assertThat(
            api.get(
                "/api/runs/"
                    + run
                    + "/results?columns=clues,solution_count,index&verdict=multiple,unsat&only=clues%3C27"))
        .isEqualTo(solved.out());
    assertThat(
            Cli.call(
                    "export",
                    run,
                    "--aggregator",
                    api.base(),
                    "--only",
                    "unique",
                    "--only",
                    "unsat")
                .rows())
        .isEmpty();
    assertThat(api.send("GET", "/api/runs/" + run + "/results?only=minimal%3Dtrue").body())
        .contains("needs a run with --minimal");
    assertThat(
            new JsonArray(api.get("/api/runs/" + run + "/columns"))
                .stream().map(column -> ((JsonObject) column).getString("name")))
        .containsExactly(api.get("/api/runs/" + run + "/results?limit=0").strip().split(",", -1));
  }

  @Test
  void keptColumnsAndNotesGiveTheSameThroughTheApiAsUnderSolve() throws IOException {
    Path corpus = Files.writeString(folder.resolve("late.jsonl"), SampleTexts.lateField(3000));
    String run = api.upload(corpus, "keep-columns");
    Expected.of(corpus, "--keep-columns").check(api, run);
    List<String> choice =
        List.of("--columns", "late,input_source,id", "--only", "rating>5", "--expect", "id<2999");

    Cli.Exit solved = Cli.call("solve", corpus, "--keep-columns", choice);
    Cli.Exit exported = Cli.call("export", run, "--aggregator", api.base(), choice);

    assertThat(exported.out()).isEqualTo(solved.out()).endsWith("größe,set 2999,2999\n");
    assertThat(exported.status()).isEqualTo(1);
    assertThat(exported.err()).endsWith(solved.err().substring(solved.err().indexOf("Read as")));
    assertThat(api.send("GET", "/api/runs/" + run + "/results?only=ratng%3E5").body())
        .contains("there is no column 'ratng'");
    assertThat(api.send("GET", "/api/runs/" + run + "/results?format=original").body())
        .contains("needs a run with --keep-originals");
  }

  @Test
  void submitWritesTheChosenRecordsAsTheyCame() throws IOException {
    String lines = SampleTexts.lateField(3000);
    Path corpus = Files.writeString(folder.resolve("own.jsonl"), lines);
    Path output = folder.resolve("own-clean.jsonl");

    Cli.Exit exit =
        Cli.call(
            "submit",
            corpus,
            List.of("--ingest", api.base(), "--aggregator", api.base(), "--output", output),
            List.of("--only", "unique", "--output-format", "original"));

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(Files.readAllLines(output))
        .isEqualTo(lines.lines().filter(line -> line.contains(SampleTexts.UNIQUE)).toList());
  }

  @Test
  void parquetFromTheApiIsInputAgain() throws IOException {
    Path output = folder.resolve("results.parquet");
    String run = api.upload(Cli.fixture("sample.txt"), "");
    api.awaitState(run, "done");

    Cli.call("export", run, "--aggregator", api.base(), "--output", output);

    assertThat(Cli.call("solve", output).column("puzzle"))
        .isEqualTo(api.rows(run).stream().map(row -> row.get("puzzle")).toList());
  }

  @Test
  void submitWaitsAndExportsAndTheRunCanBeDeleted() throws IOException {
    Path output = folder.resolve("submitted.csv");
    List<Path> inputs = List.of(Cli.fixture("standard-9x9.sdk"), Cli.fixture("unsat-9x9.sdk"));
    Cli.Exit exit =
        Cli.call(
            "submit",
            inputs,
            "--ingest",
            api.base(),
            "--aggregator",
            api.base(),
            "--output",
            output,
            "--expect",
            "unique");
    String run = exit.out().strip();

    assertThat(exit.status()).as(exit.err()).isEqualTo(1);
    assertThat(exit.err()).contains("unsat-9x9.sdk:1: unsat");
    assertThat(Cli.rows(output)).isEqualTo(Cli.call("solve", inputs).rows());
    assertThat(Cli.call("runs", "--aggregator", api.base()).out()).contains(run + "  done");
    assertThat(
            Cli.call("export", run, "--aggregator", api.base(), "--only", "unsat")
                .column("verdict"))
        .containsExactly("unsat");
    assertThat(Cli.call("delete", run, "--aggregator", api.base()).status()).isZero();
    assertThat(api.send("GET", "/api/runs/" + run).statusCode()).isEqualTo(404);
  }

  @Test
  void metricsCountEachStoredPuzzle() throws IOException {
    String series =
        "puzzlemill_puzzles_total{decided_by=\"dpll\",kind=\"sudoku\",verdict=\"solved\"}";
    double before = api.metric(series);
    api.awaitState(api.upload(Cli.fixture("multiple-9x9.sdk"), "goal=solve"), "done");

    Cli.await("the counter has risen by one", () -> api.metric(series) == before + 1);
    assertThat(api.get("/health")).contains("up");
  }

  @ParameterizedTest
  @CsvSource({
    "POST, /api/runs, 400, no puzzle was found",
    "POST, /api/runs?damping=7, 400, --damping",
    "POST, /api/runs?time-limit=1000h, 400, --time-limit",
    "POST, /api/runs?output=x, 400, no option",
    "POST, /api/runs/nothing/cancel, 404, no run",
    "GET, /api/runs/nothing, 404, no run",
    "GET, /api/runs/nothing/results?limit=-1, 400, --limit",
    "GET, /nothing, 404, not found",
    "PUT, /api/runs, 405, not allowed"
  })
  void errorsAreJsonWithTheRightStatus(String method, String path, int status, String words) {
    var response = api.send(method, path);

    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(new JsonObject(response.body()).getString("error")).contains(words);
  }

  @Test
  void oneCorpusMayMixEveryKindAndSize() throws IOException {
    Path output = folder.resolve("kinds.csv");
    List<Path> inputs =
        List.of(Cli.fixture("formats"), Cli.fixture("genres.jsonl"), Cli.fixture("liars.formula"));

    Cli.call(
        "submit", inputs, "--ingest", api.base(), "--aggregator", api.base(), "--output", output);

    assertThat(Cli.rows(output))
        .isEqualTo(Cli.call("solve", inputs).rows())
        .extracting(row -> row.get("kind"))
        .containsAll(Genres.LABELS);
  }

  @Test
  void theOpenApiDocumentMatchesTheRoutes() throws IOException {
    JsonObject document = new JsonObject(api.get("/api/openapi.json"));
    Set<String> described = new HashSet<>(Set.of("GET /"));
    document
        .getJsonObject("paths")
        .forEach(
            path ->
                ((JsonObject) path.getValue())
                    .fieldNames()
                    .forEach(
                        method ->
                            described.add(
                                method.toUpperCase(Locale.ROOT)
                                    + " "
                                    + path.getKey().replaceAll("\\{(\\w+)}", ":$1"))));
    Path table = Cli.fixture("guides/test.parquet");
    String run =
        Cli.call(
                "submit",
                table,
                "--ingest",
                api.base(),
                "--against",
                table,
                "--duplicates",
                "--rate",
                "--explain",
                "--answer-column",
                "prediction")
            .out()
            .strip();
    api.awaitState(run, "done");
    // Some fields appear only if a run has lists of answers, or unsupported records.
    String record =
        "{\"kind\": \"%s\", \"puzzle\": \".2.434.22.....23\", \"tries\": [\"1234341223414123\", \"1234341223414132\"]}\n";
    Path lists =
        Files.writeString(
            folder.resolve("lists.jsonl"),
            record.formatted("sudoku") + record.formatted("thermo sudoku"));
    String other = api.upload(lists, "answer-column=tries");
    api.awaitState(other, "done");
    Set<String> served = new HashSet<>(api.run(run).fieldNames());
    served.addAll(api.run(other).fieldNames());
    String bySplits =
        Cli.call(
                "submit",
                sampleTimes(1, ""),
                "--results",
                folder.resolve("described"),
                "--expect",
                "clues=17",
                "--ingest",
                api.base(),
                "--aggregator",
                api.base())
            .out()
            .strip();
    served.addAll(api.awaitState(bySplits, "done").fieldNames());
    JsonObject schemas = document.getJsonObject("components").getJsonObject("schemas");

    assertThat(routes.stream().filter(route -> !route.contains("/static/")))
        .containsExactlyInAnyOrderElementsOf(described);
    assertThat(schemas.getJsonObject("Run").getJsonObject("properties").fieldNames())
        .isEqualTo(served);
    assertThat(schemas.getJsonObject("Row").getJsonObject("properties").fieldNames())
        .containsAll(Schema.ALL.stream().map(Field::name).toList());
  }

  @Test
  void pagesGoBothWaysThroughAllBatchesAndAComparisonIsTheSameFromAfar() throws IOException {
    Path corpus = sampleTimes(4, "junk\n");
    String run = api.upload(corpus, "");
    api.awaitState(run, "done");
    assertThat(api.run("latest").getString("id")).isEqualTo(run);

    for (boolean isBackward : List.of(false, true)) {
      List<String> found = new ArrayList<>();
      for (Long next = isBackward ? 15_003L : 5_001L; next != null; ) {
        JsonObject page =
            new JsonObject(
                api.get(
                    "/api/runs/"
                        + run
                        + "/page?verdict=invalid&limit=2&backward="
                        + isBackward
                        + "&from="
                        + next));
        page.getJsonArray("rows").forEach(row -> found.add(((JsonObject) row).getString("index")));
        next = page.getLong("next");
      }
      assertThat(String.join(" ", found))
          .isEqualTo(isBackward ? "15003 10002 5001" : "5001 10002 15003 20004");
    }
    String other = api.upload(Cli.fixture("sample.txt"), "sat=none");
    api.awaitState(other, "done");
    Cli.Exit afar = Cli.call("compare", run, other, "--by", "verdict", "--aggregator", api.base());
    assertThat(afar.out())
        .contains("5,000 puzzles are shared", "Verdicts differ on")
        .isEqualTo(
            Cli.call(
                    "compare", run, other, "--by", "verdict", "--data-dir", folder.resolve("store"))
                .out());
    assertThat(afar.status()).isZero();
    assertThat(
            Cli.call("runs", "--output-format", "jsonl", "--aggregator", api.base())
                .out()
                .lines()
                .findFirst()
                .map(JsonObject::new))
        .contains(api.run(other));
    assertThat(api.get("/api/comparison?progress&runs=" + run + "," + other))
        .startsWith("{\"done\":")
        .containsOnlyOnce("\n{\"result\":");
  }

  @Test
  void theHardestRowsAndTheThroughputComeFromAllBatches() throws IOException {
    Path corpus = sampleTimes(2, "");
    String run = api.upload(corpus, "");
    api.awaitState(run, "done");
    JsonArray slices = new JsonArray(api.get("/api/runs/" + run + "/throughput"));

    assertThat(
            new JsonArray(api.get("/api/runs/" + run + "/hardest"))
                .stream().map(row -> ((JsonObject) row).getValue("index").toString()).toList())
        .isEqualTo(
            Expected.of(corpus).rows().stream()
                .filter(row -> !row.get("sat_decisions").isEmpty())
                .sorted(Comparator.comparing(row -> -Long.parseLong(row.get("sat_decisions"))))
                .limit(10)
                .map(row -> row.get("index"))
                .toList());
    assertThat(
            slices.stream().mapToDouble(slice -> ((JsonObject) slice).getDouble("rate")).sum()
                * slices.getJsonObject(1).getDouble("seconds"))
        .isCloseTo(10_000, within(1e-6));
  }

  @Test
  void theTraceOfBpEndsAsThePublishedRunDoes() throws IOException {
    String run = api.upload(Cli.fixture("standard-9x9.sdk"), "");
    api.awaitState(run, "done");

    JsonArray residuals =
        new JsonObject(api.get("/api/runs/" + run + "/results/1/bp?bp=max-product"))
            .getJsonArray("residuals");

    assertThat(residuals.size()).isEqualTo(1 + 72);
    assertThat(residuals.getDouble(72)).isCloseTo(6.358e-11, within(1e-14));
    assertThat(new JsonObject(api.get("/api/runs/" + run + "/results/1/bp")).getString("status"))
        .isEqualTo("solved");
  }
}
