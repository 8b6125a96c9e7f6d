package org.puzzlemill.formats.write;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * A format and some columns. Where the format goes row by row, this turns rows into bytes, for any
 * number of threads; {@link Export} writes every format.
 */
public record RowWriter(OutputFormat format, List<Field<?>> columns, Optional<Subject> subject) {
  public RowWriter(OutputFormat format, List<Field<?>> columns) {
    this(format, columns, Optional.empty());
  }

  public static final Option<String> COLUMNS =
      Option.text(
          "columns",
          "NAME,...",
          null,
          "Write only these columns, in this order; clues can be one.");

  /** With the columns that the options name, or else all of the run's. */
  public static RowWriter of(OutputFormat format, Options options, Columns known) {
    if (options.has(COLUMNS) && !format.hasColumns()) {
      throw new BadInputException(
          "--columns is for csv and jsonl or parquet, and the format is " + Labels.of(format));
    }
    if (options.has(Subject.OPTION) && !format.showsBoards()) {
      throw new BadInputException(
          "--draw is for grid, svg and html, and the format is " + Labels.of(format));
    }
    Plan plan = known.plan();
    List<Field<?>> columns =
        options.find(COLUMNS.parsedBy(text -> parseColumns(text, known))).orElse(known.usual());
    columns.stream().filter(field -> !plan.columns().contains(field)).forEach(plan::require);
    return new RowWriter(format, columns, options.find(Subject.OPTION));
  }

  private static List<Field<?>> parseColumns(String text, Columns known) {
    List<Field<?>> columns =
        Arrays.stream(text.split(",", -1)).<Field<?>>map(known::named).toList();
    if (Set.copyOf(columns).size() < columns.size()) {
      throw new BadInputException("a column is named twice");
    }
    return columns;
  }

  public String header() {
    return format == OutputFormat.CSV
        ? columns.stream().map(Field::name).map(Dialect.CSV::text).collect(joining(",", "", "\n"))
        : "";
  }

  /** Adds the text of some of a block's rows. */
  public void write(Block block, BitSet rows, ByteList out) {
    text(block, rows).addTo(out, Integer.MAX_VALUE);
  }

  public RowText text(Block block, BitSet rows) {
    Cell line =
        switch (format) {
          case CSV -> new TableRows(Dialect.CSV, block, columns);
          case JSONL -> new TableRows(Dialect.JSON, block, columns);
          case LINES -> puzzles(block);
          case BRIEF -> (row, text) -> text.add(Prose.describe(new Row(block, row)) + "\n");
          case GRID ->
              (row, text) ->
                  text.add(
                      Prose.draw(new Row(block, row), subject.orElse(Subject.SOLUTION)) + "\n");
          case PZPRV3 -> (row, text) -> text.add(pzprFile(new Row(block, row)) + "\n");
          case PARQUET, ORIGINAL, SVG, HTML ->
              throw new IllegalStateException(format + " needs an Export");
        };
    return new RowText(line, rows);
  }

  private static String pzprFile(Row row) {
    return Optional.ofNullable(row.puzzle())
        .flatMap(Genres::pzprFileOf)
        .orElseGet(() -> "# no pzprv3 file can hold " + Prose.describe(row) + "\n");
  }

  private static Cell puzzles(Block block) {
    Boards puzzles = block.get(Fields.PUZZLE);
    return (at, out) -> {
      if (puzzles.hasGrid(at)) {
        Classics.addText(puzzles, at, out);
      } else {
        Row row = new Row(block, at);
        Object line = row.value(Fields.PUZZLE);
        out.add(line == null ? "# " + Prose.describe(row) : line.toString());
      }
      out.add('\n');
    };
  }
}
