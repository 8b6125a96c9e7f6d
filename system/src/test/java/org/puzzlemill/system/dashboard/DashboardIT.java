package org.puzzlemill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.OpenUpload;
import org.puzzlemill.system.Workloads;

/** The main views in Chromium, and all else that the dashboard does. */
@Tag("long")
class DashboardIT extends ViewsContract {
  private static final String TOKEN = "let-me-in";

  @AfterEach
  void theConsoleIsQuiet() {
    assertThat(browser.complaints()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "534678900670095348098340567859760403406853790703904856960537084087409635345086079; multiple; rect.differs; 18",
        "11..............; unsat; .clash; 2",
        "puzz.link/p?slither/2/1/33; unique; .used; 6",
        "puzz.link/p?numlin/2/2/1gg1; multiple; .only-first, .only-second; 4",
        "diagonal:4x4:regions=2x2; multiple; .tinted; 8",
        "kakuro:3x2:clues=/_/_/_/3_._.; multiple; rect.differs; 2",
        "kenken:2x2:cages=0111:clues=1_5+_._.; unique; text.note; 2",
        "killer:4x4:regions=2x2:cages=0...............:clues=5...............; unsat; .cage; 1",
        "puzz.link/p?nonogram/2/2/1111; multiple; .shade; 4",
        "puzz.link/p?akari/3/1/g2g; unique; .sign; 2",
        "puzz.link/p?heyawake/2/1/g1g; unique; .wall; 7",
        "puzz.link/p?starbattle/1/1/1/; unique; .sign; 1",
        "puzz.link/p?shikaku/2/2/2h2; multiple; .only-first, .only-second; 4",
        "puzz.link/p?hashi/3/1/2g2; unique; .used; 2",
        "puzz.link/p?mashu/3/2/30; unique; .ring, .used; 7",
        "p cnf 3 2|1 0|-2 0; multiple; li.differs; 1",
        "a -> b|a|!c; unique; li.holds; 2"
      })
  void aRowOpensItsBoard(String text, String verdict, String marks, int count) throws IOException {
    String run = finishedRun(text.replace('|', '\n'), "");
    browser.open(api.base() + "/#/runs/" + run + "/results");

    browser.with(By.linkText("#1"), link -> link.sendKeys(Keys.ENTER));

    browser.awaitText("h2", "Record 1: " + verdict);
    browser.awaitText("[data-step]", "Iteration 0 of");
    assertThat(
            browser.count(
                Stream.of(marks.split(", "))
                    .map(mark -> "[data-board] " + mark)
                    .collect(Collectors.joining(", "))))
        .isEqualTo(count);
  }

  @Test
  void aRunBySplitsSaysThatItsRowsAreASample() throws IOException {
    // The only invalid record comes after more problems than the sample has room for.
    Path input =
        Files.writeString(
            folder.resolve("split.txt"), Files.readString(Cli.fixture("sample.txt")) + "1234567\n");
    String run =
        Cli.call("submit", input, "--results", folder.resolve("parts"), "--ingest", api.base())
            .out()
            .strip();
    api.awaitState(run, "done");

    open("runs/" + run);
    browser.awaitText(
        ".warning",
        "the rows shown here are a sample. All rows are in " + folder.resolve("parts") + ".");
    browser.awaitText("p", "1 of 1 part written");
    browser.awaitText("tr", "part-000000-" + run + ".parquet 1 to 5,001 5,001");
    browser.awaitText(".figures", "5,001");
    assertThat(browser.texts(".tabs a")).doesNotContain("Compare");
    String download =
        (String)
            browser.evaluate("return document.querySelector('a[download]').getAttribute('href')");
    List<Map<String, String>> all = Expected.of(input).rows();
    assertThat(Cli.rows(api.get("/" + download)))
        .hasSizeLessThan(all.size() / 2)
        .isSubsetOf(all)
        .extracting(row -> row.get("verdict"))
        .contains("unique", "multiple", "unsat", "invalid");

    browser.awaitText("p", "The sample has " + Cli.rows(api.get("/" + download)).size() + " rows");
    open("runs/" + run + "/results?verdict=unsat");
    browser.clickOn("tbody a");
    browser.awaitText("h2", ": unsat");
  }

  @Test
  void anAnalysisAddsItsColumnsToTheTableAndTheSummary() throws IOException {
    String run = finishedRun(".2.434.22.....23\n" + ".".repeat(16), "minimal=true&count=1000");

    browser.open(api.base() + "/#/runs/" + run + "/results");
    browser.awaitText("thead", "Solution count Minimal");
    browser.awaitText("tbody tr:first-child", "1 false");
    browser.awaitText("tbody tr:last-child", "288");

    browser.open(api.base() + "/#/runs/" + run);
    browser.awaitText("tr", "false 1 100.0%");
  }

  @Test
  void anAmbiguousPuzzleIsExplainedAndFixedOnRequest() throws IOException {
    openRecord(Files.readString(Cli.fixture("multiple-9x9.sdk")), "");
    browser.click("Explain");

    browser.awaitText("[data-explanation]", "Two solutions differ at r");
    browser.awaitText("[data-explanation]", "To fix it, ");
    assertThat(browser.count("[data-explanation] svg")).isEqualTo(1);
  }

  private void openRecord(String text, String query) throws IOException {
    open("runs/" + finishedRun(text, query) + "/results/1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79; hold: r1c1=1, r2c4=1, r3c8=6; 7",
        "p cnf 3 3|1 0|-1 2 0|-1 -2 0; ends in a contradiction at 1.; 1",
        "killer:4x4:givens=1...............:regions=2x2:cages=00..............:clues=7...............; ends in a contradiction at r1c1; 2"
      })
  void anUnsatPuzzleGetsASentenceAndMarks(String text, String sentence, int marks)
      throws IOException {
    openRecord(text.replace('|', '\n'), "");

    browser.awaitText("[data-explanation]", sentence);
    assertThat(browser.count("[data-board] .trouble")).isEqualTo(marks);
    assertThat(browser.texts("main").get(0)).doesNotContain("No solution is known");
    browser.type("input[type=range]", Keys.END);
    browser.awaitText("p", "its last step meets a contradiction at");
    assertThat(browser.count("[data-film] .trouble")).isPositive();
  }

  @Test
  void aWrongKeyPencilmarksAndTheDifferenceOfLargeSolutionsAreShown() throws IOException {
    openRecord("puzzle,solution\n.2.434.22.....23,1234341223414132\n", "");
    browser.awaitCount("[data-key] rect.differs", 2);
    browser.awaitText(
        "[data-explanation]", "The stored solution differs from the solution at r4c3");

    openRecord(Files.readString(Cli.fixture("formats/pencilmarks.txt")), "");
    browser.clickOn("[data-board] input[name=solution]");
    Cli.await("the pencilmarks", () -> browser.count("[data-board] .found") > 81);

    openRecord(Workloads.units(2500).replace("p cnf 2500", "p cnf 2501"), "");
    browser.awaitText("p", "differ in 1 variable: 2501.");
  }

  @Test
  void aShareIsNeverRoundedToAllOrNone() throws IOException {
    open("runs/" + finishedRun((SampleTexts.UNIQUE + "\n").repeat(4999) + ".".repeat(81), ""));

    browser.awaitText("tr", "unique It has exactly one solution. 4,999 99.98%");
    browser.awaitText("tr", "multiple It has two solutions or more. 1 0.02%");
  }

  @Test
  void bpIsSteppedThroughByKeyboardAndButtonsAndAReloadKeepsThePlace() throws IOException {
    openRecord(Files.readString(Cli.fixture("standard-9x9.sdk")), "bp=max-product");
    browser.awaitText("p", "BP found a solution, which counts as its success");
    browser.awaitText("[data-step]", "Iteration 0 of 72");
    browser.type("input[type=range]", Keys.END);
    browser.awaitText("[data-step]", "Iteration 72 of 72, residual 6.358e-11");
    browser.clickOn("[aria-label='Step back']");

    Cli.await("the step in the address", () -> browser.url().endsWith("?bp=max-product&step=71"));
    browser.reload();
    browser.awaitText("[data-step]", "Iteration 71 of 72");
  }

  @Test
  void runsOfOneNameHaveATrendAndEveryViewFitsAPhone() throws IOException {
    String name = "name=" + "a_long_name_".repeat(9);
    String first = finishedRun(sample(0, 30), name);
    String second = finishedRun(sample(0, 30), name + "&bp=none");
    open("runs/" + second);
    browser.click("Trend");
    browser.awaitText("tr", "none not run");
    browser.awaitCount("svg.plot", 3);

    browser.resize(375);
    Map.of(
            "check?text=11..............",
            "[data-board]",
            "",
            "td .bar",
            "runs/" + first,
            ".verdict",
            "runs/" + first + "/results",
            "td .verdict",
            "runs/" + first + "/results/2",
            "[data-step]",
            "compare/" + first + "/" + second,
            "[data-differences] a",
            "trend?" + name,
            "td .setting")
        .forEach(
            (view, selector) -> {
              open(view);
              Cli.await(view, () -> browser.count("main " + selector) > 0);
              assertThat(
                      (Long)
                          browser.evaluate(
                              "return Math.ceil(Math.max(document.documentElement.scrollWidth, ...[...document.querySelectorAll(arguments[0])].map(each => each.getBoundingClientRect().right)))",
                              "main " + selector))
                  .as(view)
                  .isLessThanOrEqualTo(375);
            });
    browser.resize(1280);
  }

  @Test
  void aTrendIsOverTheSharedPuzzlesAndShowsWhenVerdictsAreLost() throws IOException {
    finishedRun(sample(0, 100), "name=nightly");
    finishedRun(sample(0, 100) + ".".repeat(81).concat("\n").repeat(50), "name=nightly");
    long unknown =
        api.run(finishedRun(sample(0, 100), "name=nightly&sat=none"))
            .getJsonObject("verdicts")
            .getLong("unknown");
    open("trend?name=nightly");

    browser.awaitText(
        "[data-shared]", "The corpus has changed. All figures are over the 100 puzzles");
    assertThat(browser.texts("td[data-title='BP success'] small"))
        .containsExactly("no change", "no change");
    assertThat(browser.texts("td[data-title='Share answered'] small"))
        .containsExactly("▼ " + unknown + " points", "no change");
  }

  @Test
  void aRunCancelledDuringItsUploadHasNoSizeAndAnAuditLeadsToWhatItLeftOut() throws IOException {
    String run = finishedRun(sample(0, 60), "minimal=true");
    long others =
        api.rows(run).stream().filter(row -> !row.get("verdict").equals("unique")).count();
    open("runs/" + run);
    browser.click(others + " sudoku");
    browser.awaitText("[data-matches]", others + " rows");

    try (OpenUpload upload = new OpenUpload(api, "unfinished")) {
      String cut = upload.awaitRun(api);
      api.send("POST", "/api/runs/" + cut + "/cancel");
      open("runs/" + cut);
      browser.awaitText("[data-figure=Results]", "of an unfinished upload");
    }
  }

  @Test
  void aRunIsCancelledAndDeleted() throws IOException {
    String run =
        api.upload(
            Files.writeString(folder.resolve("pigeons"), Workloads.pigeons(15)), "time-limit=1h");
    browser.open(api.base() + "/#/runs/" + run);

    browser.click("Cancel");
    browser.confirm();
    browser.awaitText("h1", "cancelled");
    browser.click("Delete");
    browser.confirm();

    browser.awaitText("h1", "Runs");
    assertThat(api.get("/api/runs")).doesNotContain(run);
    // A refresh may have been on its way just then.
    assertThat(browser.complaints())
        .allMatch(complaint -> complaint.contains(run) && complaint.contains("404"));
  }

  @Test
  void theReadingAndTheInputsOwnFieldsAreShownAsText() throws IOException {
    String skipping =
        finishedRun("see " + MARKUP + "\n" + (SampleTexts.UNIQUE + "\n").repeat(3), "");
    String table = "puzzle,board,#" + MARKUP + "\n" + SampleTexts.UNIQUE + ",oak," + MARKUP + "\n";
    String keeping = finishedRun(table, "keep-columns&column=puzzle");

    browser.open(api.base() + "/#/runs/" + skipping);
    browser.awaitText(".reading", "1 line skipped");
    browser.awaitText(".reading li", MARKUP);
    browser.open(api.base() + "/#/runs/" + keeping + "/results");
    browser.awaitText("th", "#" + MARKUP);
    browser.awaitText("td", MARKUP);
    browser.click("#1");
    browser.awaitText("dl", "board oak");
    assertThat(browser.count("svg.board")).isPositive();
    assertThat(browser.count("main img")).isZero();
  }

  @Test
  void aLabelCannotTurnTheDirectionOfItsText() throws IOException {
    String run = finishedRun("id,puzzle\nnot\u202eeuqinu," + SampleTexts.UNIQUE + "\n", "");

    browser.open(api.base() + "/#/runs/" + run + "/results");

    browser.awaitText("td", "not euqinu");
  }

  @Test
  void aBoardIsDrawnInTheInputsSymbols() throws IOException {
    String run = finishedRun("ABCDEFGHIJKLMNOP" + ".".repeat(240), "");

    browser.open(api.base() + "/#/runs/" + run + "/results/1");

    browser.awaitText("svg.board .given", "P");
  }

  @Order(Integer.MAX_VALUE)
  @Test
  void aLostConnectionShowsAndHealsAndATokenIsAskedFor() throws IOException {
    String run = finishedRun("a && b", "");
    browser.open(api.base() + "/#/runs/" + run);
    browser.awaitText("h1", "done");

    serve.close();
    browser.awaitText("#connection", "Connection lost");
    serve("--token", TOKEN);
    browser.type("input[name=token]", TOKEN + Keys.ENTER);

    browser.awaitText("[data-figure=Unique]", "100.0%");
    assertThat(browser.count("#connection[hidden]")).isOne();
    assertThat(browser.complaints())
        .allMatch(complaint -> complaint.contains("Failed to load resource"));
  }
}
