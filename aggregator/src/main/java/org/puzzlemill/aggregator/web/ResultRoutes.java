package org.puzzlemill.aggregator.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoredRows;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.TextSearch;
import org.puzzlemill.formats.select.Unanswered;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.formats.write.Subject;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Verdict;

/** The routes that choose among a run's rows: as a file, or a page at a time. */
public final class ResultRoutes {
  private static final Option<OutputFormat> FORMAT =
      Option.choice("format", OutputFormat.class, OutputFormat.CSV, "How rows are written.");
  private static final Option<Set<Verdict>> VERDICT =
      new Option<>(
          "verdict",
          "VERDICT,...",
          null,
          "Only rows with these verdicts, set apart by commas.",
          list ->
              Pattern.compile(",")
                  .splitAsStream(list)
                  .map(label -> Labels.parse(Verdict.class, label))
                  .collect(Collectors.toSet()));
  private static final Option<List<String>> BREAKS =
      Condition.option("breaks", "Rows in which a condition fails, besides any verdicts.");
  private static final Option<List<String>> ONLY =
      Condition.option("only", "Only rows in which each condition holds, such as clues<25.");
  private static final Option<Boolean> WRONG =
      Option.flag("wrong", "Rows with a wrong stored solution, besides any verdicts.");
  static final Option<Long> FROM = Option.whole("from", "1", 0, Long.MAX_VALUE, "The least index.");
  private static final Option<Long> LIMIT =
      Option.whole("limit", null, 0, Long.MAX_VALUE, "The most rows.");

  private static final Option<String> FIND =
      Option.text(
          "find",
          "TEXT",
          null,
          "Only the record #12, or rows with this file, this line (12 or file:12), this part of a label, or this puzzle.");
  private static final Option<String> LEFT_OUT =
      Option.text("left-out", "AUDIT", null, "Only the puzzles that this audit is not for.");
  private static final Option<String> UNFINISHED =
      Option.text("unfinished", "AUDIT", null, "Only the puzzles that this audit did not finish.");
  private static final Option<Boolean> NAMED =
      Option.flag("named", "Name the file after the run, and not by its id.");
  private static final Option<Boolean> BACKWARD =
      Option.flag("backward", "Go from that index towards the first.");
  private static final Option<Long> ROWS = Option.whole("limit", "50", 1, 1000, "The most rows.");

  private static final Option<Boolean> SAMPLE =
      Option.flag("sample", "Take the sample of a run by splits, whose rows are all in its parts.");

  /** Beyond those that openapi.json names. */
  static final List<Option<?>> MORE_OF_RESULTS =
      List.of(
          RowWriter.COLUMNS,
          Subject.OPTION,
          ONLY,
          BREAKS,
          FIND,
          LEFT_OUT,
          UNFINISHED,
          NAMED,
          SAMPLE);

  private static final List<Option<?>> FILTERS =
      List.of(VERDICT, WRONG, ONLY, BREAKS, FIND, LEFT_OUT, UNFINISHED);

  static final List<Option<?>> OF_COUNT =
      Stream.concat(FILTERS.stream(), Stream.of(Scans.PROGRESS)).toList();

  static final List<Option<?>> OF_PAGE =
      Stream.concat(FILTERS.stream(), Stream.of(RowWriter.COLUMNS, FROM, BACKWARD, ROWS)).toList();
  private static final List<Option<?>> OF_RESULTS =
      Stream.concat(Stream.of(FORMAT, VERDICT, WRONG, FROM, LIMIT), MORE_OF_RESULTS.stream())
          .toList();

  private final Store store;
  private final Downloads downloads = new Downloads();

  private final Scans scans;

  public ResultRoutes(Store store, Scans scans) {
    this.scans = scans;
    this.store = store;
  }

  public void addTo(Router router) {
    router.get("/api/runs/:id/results").blockingHandler(this::results, false);
    Http.get(router, "/api/runs/:id/page", this::page);
    router.get("/api/runs/:id/count").handler(this::count);
  }

  private void count(RoutingContext context) {
    Options query = Http.query(context, OF_COUNT);
    scans.answer(
        context,
        query,
        watcher -> {
          Run run = RunRoutes.run(store, context);
          AtomicLong count = new AtomicLong();
          store
              .findings(run)
              .watchedBy(watcher)
              .rows()
              .scan(
                  filter(query, run),
                  1,
                  Long.MAX_VALUE,
                  (block, rows) -> count.addAndGet(rows.cardinality()));
          return Map.of("count", count.get());
        });
  }

  private void results(RoutingContext context) {
    Options query = Http.query(context, OF_RESULTS);
    Run run = RunRoutes.run(store, context);
    long limit = query.find(LIMIT).orElse(Long.MAX_VALUE);
    Export export =
        new Export(
            RowWriter.of(query.get(FORMAT), query, run.columns()),
            store.findings(query.get(SAMPLE) ? run : run.withAllRows()),
            new Choice(filter(query, run), query.get(FROM), limit));
    downloads.send(context, export, limit, run.id(), query.get(NAMED) ? run.name() : "");
  }

  private Page page(RoutingContext context) {
    Options query = Http.query(context, OF_PAGE);
    Run run = RunRoutes.run(store, context);
    return Page.of(
        store.rows(run),
        new Choice(filter(query, run), query.get(FROM), query.get(ROWS)),
        query.get(BACKWARD) ? StoredRows.Direction.BACKWARD : StoredRows.Direction.FORWARD,
        RowWriter.of(OutputFormat.JSONL, query, run.columns()).columns());
  }

  private static RowFilter filter(Options query, Run run) {
    Columns columns = run.columns();
    boolean choosesSome = query.has(VERDICT) || query.get(WRONG) || query.has(BREAKS);
    Set<Verdict> verdicts = query.find(VERDICT).orElse(Set.of());
    List<Condition> expected = Condition.given(query, BREAKS, columns);
    RowFilter any = new RowFilter(List.of(), verdicts, query.get(WRONG), expected);
    RowFilter filter =
        (choosesSome ? any : RowFilter.ALL).and(Condition.given(query, ONLY, columns));
    for (Option<String> option : List.of(LEFT_OUT, UNFINISHED)) {
      if (query.has(option)) {
        filter =
            filter.and(Unanswered.of(query.get(option), option.equals(UNFINISHED), run.plan()));
      }
    }
    String text = query.find(FIND).orElse("");
    return text.isBlank() ? filter : filter.and(new TextSearch(text, puzzlesIn(text, run)));
  }

  /** A text is read as the run's files were, but has no columns. */
  private static List<Puzzle> puzzlesIn(String text, Run run) {
    List<Puzzle> puzzles = new ArrayList<>();
    CorpusReader reader =
        new CorpusReader(
            ReadOptions.of(new Options(run.options().spelledOut(ReadOptions.OF_RULES))));
    try {
      reader.read(
          Corpus.of("find", new ByteArrayInputStream(text.getBytes(UTF_8))),
          entry -> Optional.ofNullable(entry.puzzle()).ifPresent(puzzles::add));
    } catch (BadInputException | IOException e) {
      // Then it is a line or a label.
    }
    return puzzles;
  }
}
