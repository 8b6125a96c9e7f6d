package org.puzzlemill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.sample;
import static org.puzzlemill.formats.summary.Figures.count;
import static org.puzzlemill.formats.summary.Figures.percent;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.system.Workloads;
import org.xml.sax.InputSource;

/** What the dashboard's main views do in any browser. */
abstract class ViewsContract extends InBrowser {
  static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String RECORDS = "tbody td:first-child";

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
  void aFirstVisitChecksAPuzzleWithoutARunAndStartsAnExample() {
    browser.open(api.base());
    browser.awaitText("main", "tells you which have one solution, several or none");
    browser.awaitText("dl", "unsat It has no solution.");
    browser.click("a Slitherlink with a typo");
    browser.awaitText("h2", "Verdict: unsat");
    browser.awaitText("[data-explanation]", "To fix it, change the 3 at r6c2");
    assertThat(browser.count("[data-board] .trouble")).isEqualTo(3);
    assertThat(browser.count("[data-fixed] .fixed")).isOne();
    assertThat(browser.count("[data-fixed] .used")).isPositive();

    browser.type("textarea[name=puzzle]", Keys.chord(Keys.CONTROL, "a"));
    browser.type("textarea[name=puzzle]", "puzz.link/p?slither/2/1/33");
    browser.awaitText("h2", "Verdict: unique");
    assertThat(api.get("/api/runs")).isEqualTo("[]");

    browser.click("Check an example book");
    browser.awaitText("h1", "example-book.txt ✓ done");
    browser.awaitText("[data-figure=Duplicates] strong", "1");
    browser.awaitText("[data-figure=Unreadable] strong", "1");
  }

  @Test
  void aChartIsSavedWithItsLegendAndItsNumbers() throws Exception {
    String first = finishedRun(sample(0, 300), "");
    String second = finishedRun(sample(0, 300), "sat=none");
    open("compare/" + first + "/" + second + "?by=verdict&measure=answered");
    String menu = "summary[aria-label^='Save Share answered']";
    String name = "share-answered-by-verdict-with-its-95-interval";

    browser.clickOn(menu);
    browser.clickOn(menu + " + div button:first-child");
    String picture = saved(name + ".svg");
    browser.clickOn(menu);
    browser.clickOn(menu + " + div button:last-child");

    assertThat(
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(picture)))
                .getDocumentElement()
                .getTextContent())
        .contains("Share answered by verdict", "A sat=auto", "B sat=none", "multiple");
    assertThat(picture).doesNotContain("var(");
    Share share =
        Share.of(
            api.run(second).getJsonObject("verdicts").getLong("unique"),
            api.run(first).getJsonObject("verdicts").getLong("unique"));
    assertThat(Cli.rows(saved(name + ".csv")))
        .filteredOn(
            row -> row.get("verdict").equals("unique") && row.get("series").equals("B sat=none"))
        .singleElement()
        .extracting(
            row ->
                Stream.of("total", "puzzles", "share", "low", "high")
                    .map(row::get)
                    .map(Double::valueOf)
                    .toList())
        .isEqualTo(
            List.of(
                (double) share.successes(),
                (double) share.puzzles(),
                share.rate(),
                share.low(),
                share.high()));
  }

  @Test
  void aLargeBoardCanBeReadZoomedAndSavedWithoutItsSolution() throws IOException {
    String rows =
        IntStream.range(0, 25)
            .mapToObj(
                y ->
                    IntStream.range(0, 25)
                        .mapToObj(x -> x == y ? "." : "" + ((5 * y + y / 5 + x) % 25 + 1))
                        .collect(Collectors.joining(" ", "", "\n")))
            .collect(Collectors.joining());
    open("runs/" + finishedRun(rows, "") + "/results/1");
    browser.awaitCount("[data-board] .found", 25);
    assertThat(browser.texts("[data-board] .ruler")).hasSize(50).endsWith("24", "25");
    assertThat(browser.texts("[data-board] .given")).contains("25").doesNotContain("P");
    assertThat(browser.widthOf("[data-board]")).isGreaterThan(1100);
    double width = browser.widthOf("[data-board] svg");
    assertThat(width / 25).isGreaterThan(20);

    browser.clickOn("[data-board] [aria-label='Zoom in']");
    Cli.await("a larger board", () -> browser.widthOf("[data-board] svg") > 1.2 * width);
    browser.clickOn("[data-board] input[name=solution]");
    browser.awaitCount("[data-board] .found", 0);
    browser.click("Save as SVG");
    assertThat(saved("record-1.svg"))
        .contains("class=\"given\"", ".board .given")
        .doesNotContain("class=\"found\"", "var(");
  }

  @Test
  void aSearchIsTypedKeyByKeyFromTheBareAddress() throws IOException {
    finishedRun(sample(0, 1), "name=batch%2010");
    finishedRun(sample(0, 1), "name=batch%202");
    browser.open(api.base());
    browser.clickOn("input[type=search]");
    for (char key : "batch 10".toCharArray()) {
      String before = browser.url();
      browser.press(String.valueOf(key));
      Cli.await("the key in the address", () -> !browser.url().equals(before));
    }
    Cli.await("one run", () -> browser.texts("tbody a.name").equals(List.of("batch 10")));
  }

  @Order(2)
  @Test
  void aCorpusIsUploadedAndWatchedToItsEnd() {
    open("");
    browser.click("New run");
    browser.type("input[name=files]", Cli.fixture("sample.txt").toString());
    browser.type("dialog textarea", "1..4.4....2.2..3 " + MARKUP + "\n" + MARKUP);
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
                    "tr:has(.verdict ." + verdict.getKey() + "):has(.gloss)",
                    ". " + count((Integer) verdict.getValue()) + " "));
    browser.awaitText("tr", "DPLL " + count(run.getJsonObject("decided_by").getLong("dpll")));
    browser.awaitText("tr", "pasted:2 no puzzle in '" + MARKUP);
    assertThat(browser.count("main img, aside img")).isZero();
    browser.awaitCount("svg.plot", 5);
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
    browser.awaitCount("svg.plot", 3);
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
        "B is cancelled, with 139 of 140 results. All rates and times are over the 39 puzzles that the runs share");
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
