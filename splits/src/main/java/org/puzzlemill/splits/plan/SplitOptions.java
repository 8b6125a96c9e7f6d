package org.puzzlemill.splits.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The options of a run by splits: how it is read and solved, and what its parts hold. */
public record SplitOptions(Options options) {
  public static final Option<String> RESULTS =
      Option.text(
          "results",
          "LOCATION",
          null,
          "Have the workers read the input by splits, and write parts to this shared folder or s3://bucket/prefix.");
  public static final Option<Long> SPLIT_MB =
      Option.whole(
          "split-mb",
          null,
          1,
          4096,
          "The size of a split; by default 32 to 128, by the size of the input.");
  public static final Option<OutputFormat> FORMAT =
      new Option<>(
          "output-format",
          "parquet|csv|jsonl",
          "parquet",
          "The format of the parts.",
          SplitOptions::parseFormat);
  public static final Option<List<String>> ONLY =
      Condition.option("only", "Write only the rows in which this holds into the parts.");
  public static final Option<List<String>> EXPECT =
      Condition.option(
          "expect", "Count the rows that break this condition, and keep some in the sample.");

  /** Those that a run of uploads does not have. */
  public static final List<Option<?>> OWN =
      List.of(RESULTS, SPLIT_MB, FORMAT, RowWriter.COLUMNS, ONLY, EXPECT);

  public static final List<Option<?>> ALL =
      Stream.of(Plan.OPTIONS, ReadOptions.OPTIONS, OWN).flatMap(List::stream).toList();

  public static final Field<Words> RUN = Field.word("run", "The id of the run that wrote the row.");

  /** The rows that break {@link #EXPECT}, by their {@code problem} or else as {@code none}. */
  public static final Facet UNEXPECTED = Facet.named("unexpected");

  /**
   * Takes what belongs to the run from a request, and refuses what cannot be done by splits. A
   * run's counts answer any expectation of verdicts, so those are left out, and need no new run.
   */
  public static SplitOptions ofRequest(Options given) {
    Map<String, String> texts = new HashMap<>(SharedSolutions.withImplied(given).spelledOut(ALL));
    SplitOptions all = new SplitOptions(new Options(texts));
    all.refuseWhatNeedsAllRecords();
    Columns columns = Columns.before(all.plan(), given.get(ReadOptions.KEEP_COLUMNS));
    all.writer(columns);
    all.filter(columns);
    texts.remove(EXPECT.name());
    all.expected(columns).stream()
        .filter(condition -> !condition.isOnVerdict())
        .forEach(condition -> Options.give(ALL, texts, EXPECT.name(), condition.toString()));
    return new SplitOptions(new Options(texts));
  }

  private void refuseWhatNeedsAllRecords() {
    if (options.get(ReadOptions.KEEP_ORIGINALS)) {
      throw new BadInputException(
          "--keep-originals cannot go with --results; --keep-columns carries the input's fields into the parts");
    }
    String parts = parts(options.get(RESULTS));
    if (options.has(Repeats.OTHERS)) {
      throw refusal(
          Repeats.OTHERS,
          "Run both corpora with --canonical",
          "SELECT index, source, line FROM %s WHERE canonical IN (SELECT canonical FROM %s) ORDER BY index"
              .formatted(parts, parts("OTHER-RESULTS")));
    } else if (options.get(Repeats.DUPLICATES)) {
      throw refusal(
          Repeats.DUPLICATES, "Give --canonical", repeats("canonical", "duplicate_of", parts));
    } else if (options.get(SharedSolutions.OPTION)) {
      throw refusal(
          SharedSolutions.OPTION, "Leave it out", repeats("solution", "same_solution_as", parts));
    }
  }

  /** The parts in a location, as a table of DuckDB's. */
  public String parts(String location) {
    String glob = location.replaceFirst("/+$", "") + "/part-*." + format().ending();
    return "'" + glob.replace("'", "''") + "'";
  }

  private static String repeats(String column, String name, String parts) {
    return "SELECT index, min(index) OVER (PARTITION BY %1$s) AS %2$s FROM %3$s WHERE %1$s IS NOT NULL QUALIFY %2$s < index ORDER BY index"
        .formatted(column, name, parts);
  }

  private static BadInputException refusal(Option<?> option, String advice, String query) {
    return new BadInputException(
        "--%s needs all records in their order, so it cannot go with --results. %s, and then ask DuckDB: %s"
            .formatted(option.name(), advice, query));
  }

  private static OutputFormat parseFormat(String text) {
    return Stream.of(OutputFormat.values())
        .filter(format -> format.hasColumns() && Labels.of(format).equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(
            () -> new BadInputException("the parts of --results are parquet, csv or jsonl"));
  }

  public Plan plan() {
    return new Plan(options);
  }

  public OutputFormat format() {
    return options.get(FORMAT);
  }

  /** {@code known} has the fields of the input. */
  public RowWriter writer(Columns known) {
    return RowWriter.of(format(), options, known.and(RUN));
  }

  /** Chooses the rows that are written. */
  public RowFilter filter(Columns known) {
    return RowFilter.only(Condition.given(options, ONLY, known.and(RUN)));
  }

  public List<Condition> expected(Columns known) {
    return Condition.given(options, EXPECT, known.and(RUN));
  }
}
