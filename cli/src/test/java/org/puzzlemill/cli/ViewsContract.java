package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.formats.summary.Figures.count;
import static org.puzzlemill.formats.summary.Figures.percent;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What the dashboard's main views do in any browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class ViewsContract {
  static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String RECORDS = "tbody td:first-child";

  private final int port = Deployment.freePort();
  final Api api = new Api("http://127.0.0.1:" + port);
  Path folder;
  Browser browser;
  Launched serve;

  abstract Browser startBrowser(Path downloads);

  void serve(Object... options) {
    serve =
        new Launched(
            folder,
            Deployment.LIGHT,
            Cli.words(
                Cli.SCRIPT,
                "serve",
                "--port",
                port,
                "--allow-location",
                folder,
                Cli.words(options)));
    serve.address();
  }

  @BeforeAll
  void start(@TempDir Path temporary) {
    folder = temporary;
    browser = startBrowser(folder);
    serve();
  }

  @AfterAll
  void stop() {
    if (browser != null) {
      browser.close();
      serve.close();
    }
  }

  void open(String view) {
    browser.open(api.base() + "/#/" + view);
  }

  String finishedRun(String text, String query) throws IOException {
    String run =
        api.upload(Files.writeString(Files.createTempFile(folder, "corpus", ""), text), query);
    api.awaitState(run, "done");
    return run;
  }

  static String sample(int from, int to) throws IOException {
    return String.join("\n", Files.readAllLines(Cli.fixture("sample.txt")).subList(from, to))
        + "\n";
  }

  private static List<String> records(List<Map<String, String>> rows) {
    return rows.stream().map(row -> "#" + count(Long.parseLong(row.get("index")))).toList();
  }

  private void awaitRecords(List<Map<String, String>> rows) {
    Cli.await(
        "the records " + records(rows),
        () ->
            browser
                .evaluate(
                    "return [...document.querySelectorAll(arguments[0])].map(cell => cell.textContent)",
                    RECORDS)
                .equals(records(rows)));
  }

  @Order(1)
  @Test
  void aCorpusIsUploadedAndWatchedToItsEnd() {
    open("");
    browser.awaitText("main", "No runs yet");
    browser.click("New run");
    browser.type("input[name=files]", Cli.fixture("sample.txt").toString());
    browser.type("textarea", "1..4.4....2.2..3 " + MARKUP + "\n" + MARKUP);
    browser.type("input[name=name]", MARKUP);
    browser.awaitText(".preview", "no puzzle in '" + MARKUP);
    browser.click("Classify");

    browser.awaitText("h1", MARKUP + " ✓ done");
    JsonObject run = api.run(browser.url().replaceFirst(".*/", ""));
    browser.awaitText("[data-figure=Results]", "5,002");
    browser.awaitText(
        "[data-figure='BP success']", percent(run.getDouble("bp_success_rate")) + " boolean");
    run.getJsonObject("verdicts")
        .forEach(
            verdict ->
                browser.awaitText(
                    "tr", verdict.getKey() + " " + count((Integer) verdict.getValue()) + " "));
    browser.awaitText("tr", "DPLL " + count(run.getJsonObject("decided_by").getLong("dpll")));
    browser.awaitText("tr", "pasted:2 no puzzle in '" + MARKUP);
    assertThat(browser.count("main img, aside img")).isZero();
    browser.awaitCount("canvas", 4);
  }

  @Test
  void aFilterOutlastsPagesRecordsAndAReloadAndIsWhatIsDownloaded() throws IOException {
    String run = finishedRun(sample(0, 2000), "name=my%20book/1.txt");
    List<Map<String, String>> wanted =
        api.rows(run).stream()
            .filter(
                row ->
                    !row.get("verdict").equals("unique")
                        && row.get("puzzle").replace(".", "").length() < 27)
            .toList();
    open("runs/" + run);
    browser.click("unsat");
    browser.awaitText("[aria-current=true]", "unsat");
    browser.clickOn(".chip:has(.multiple)");
    browser.clickOn("select[name=operator] option[value='<']");
    browser.type("input[name=value]", "27" + Keys.ENTER);

    awaitRecords(wanted.subList(0, 50));
    browser.click("Next →");
    awaitRecords(wanted.subList(50, 100));
    browser.click(records(wanted).get(50));
    browser.awaitText("h2", "Record " + wanted.get(50).get("index") + ":");
    browser.click("← Previous");
    browser.awaitText("h2", "Record " + wanted.get(49).get("index") + ":");
    browser.click("Results");
    browser.reload();
    awaitRecords(wanted.subList(50, 100));
    browser.click("← Previous");
    awaitRecords(wanted.subList(0, 50));

    browser.click("Download these rows");
    browser.click("CSV");
    Path file = folder.resolve("my book_1-results.csv");
    Cli.await("the filtered rows in " + file, () -> Cli.rows(file).equals(wanted));
  }

  @Test
  void aLineALabelOrAPuzzleIsFound() throws IOException {
    String puzzle = sample(4999, 5000).strip();
    String run = finishedRun("# one\n" + sample(0, 4999).repeat(2) + puzzle + " The Needle\n", "");
    List<Map<String, String>> rows = api.rows(run);

    Map.of("9000", 8998, "needle", 9998, puzzle.replace('.', '0'), 9998)
        .forEach(
            (text, at) -> {
              open("runs/" + run + "/results");
              awaitRecords(rows.subList(0, 50));
              browser.type("input[name=find]", text + Keys.ENTER);
              awaitRecords(List.of(rows.get(at)));
            });
  }

  @Test
  void theFormStartsASweepAndItsRunsAreToldApart() throws IOException {
    open("");
    browser.reload();
    browser.click("New run");
    browser.type(
        "input[name=files]", Files.writeString(folder.resolve("few.txt"), sample(0, 4)).toString());
    browser.clickOn("input[name=sweep]");
    browser.clickOn("input[name=bp][value=max-product]");
    browser.clickOn("input[name=bp][value=boolean]");
    browser.click("More on solving");
    browser.type("input[name=damping]", "0, 0.2,0.5");
    browser.click("Start 3 runs");

    browser.awaitText("[data-shared]", "The runs have the same 4 puzzles.");
    String[] runs = browser.url().replaceFirst(".*compare/", "").split("/", -1);
    for (int i = 0; i < 3; i++) {
      String damping = List.of("0", "0.2", "0.5").get(i);
      browser.awaitText(
          "tr",
          "few.txt damping="
              + damping
              + " ✓ done 4 "
              + damping
              + " "
              + percent(api.run(runs[i]).getDouble("bp_success_rate")));
    }
    browser.awaitCount("canvas", 3);
    browser.reload();
  }

  @Test
  void unequalRunsAreComparedOnThePuzzlesThatTheyShare() throws IOException {
    String whole = finishedRun(sample(0, 200), "name=whole");
    // The formula has a batch of its own, and never ends.
    String part =
        api.uploadAll(
            "name=part&sat=sat4j&time-limit=1h",
            sample(1, 40) + sample(300, 400),
            Workloads.pigeons(15));
    Cli.await("every Sudoku", () -> api.run(part).getLong("stored") == 139);
    api.send("POST", "/api/runs/" + part + "/cancel");
    String none = finishedRun(sample(1, 200), "name=none&bp=none&sat=none");
    long successes =
        api.rows(whole).subList(1, 40).stream()
            .filter(row -> !row.get("bp_status").equals("unknown"))
            .count();

    open("compare/" + whole);
    browser.clickOn("input[value='" + part + "']");
    browser.awaitText(
        "[data-shared]",
        "B is cancelled, with 139 of 140 results. All rates are over the 39 puzzles that the runs share");
    browser.awaitText("[data-shared]", "The corpora differ.");
    browser.awaitText(
        "tr",
        "whole ✓ done 200 auto 10s " + percent(successes / 39.0) + " " + successes + " of 39");
    browser.awaitText("tr", "part ■ cancelled 139 of 140 sat4j 1h " + percent(successes / 39.0));

    open("compare/" + whole + "/" + none);
    browser.awaitText("tr", "none ✓ done 199 none none not run");
    browser.awaitText("[aria-current=true]", "Verdicts differ 199");
    browser.clickOn("[data-differences] td:last-child a");
    browser.awaitText("h2", "Record 1: unknown");
  }

  @Test
  void aClickASelectionAndTheFocusOutlastARefresh() throws IOException {
    String run =
        api.upload(
            Files.writeString(folder.resolve("pigeons"), Workloads.pigeons(15)),
            "time-limit=1h&name=busy");
    open("?search=" + run);
    browser.awaitText("tbody tr", "busy");
    browser.evaluate(
        "getSelection().selectAllChildren(document.querySelector('tbody .badge')); window.kept = document.querySelector('tbody input'); kept.focus({preventScroll: true})");
    Object selected = browser.evaluate("return getSelection().toString()");
    Runnable refresh =
        () -> {
          List<String> before = browser.texts("td[data-title=Time]");
          Cli.await("a refresh", () -> !browser.texts("td[data-title=Time]").equals(before));
        };

    refresh.run();
    assertThat(
            browser.evaluate("return [getSelection().toString(), document.activeElement === kept]"))
        .isEqualTo(List.of(selected, true));
    assertThat(selected).asString().contains("running");
    browser.clickSlowly("tbody a.name", refresh);
    browser.awaitText("h1", "busy");
    api.send("POST", "/api/runs/" + run + "/cancel");
  }
}
