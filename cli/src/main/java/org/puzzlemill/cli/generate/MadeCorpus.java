package org.puzzlemill.cli.generate;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.puzzlemill.cli.io.BlockSpool;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Verdict;

/**
 * Writes generated puzzles in the output's format.
 *
 * @param isGraded whether they are unique, and have a solution and a difficulty
 */
public record MadeCorpus(
    Output output, boolean isGraded, boolean withSolutions, boolean needsHeader) {
  /** Hands over the puzzles, some at a time. */
  public interface Source extends Consumer<Consumer<List<Product>>> {}

  private record Column(String name, Type type, Function<Product, String> value) {}

  private static final Column ID = new Column("id", Type.TEXT, Product::id);
  private static final Column KIND =
      new Column("kind", Type.TEXT, product -> product.puzzle().kind().label());
  private static final Column PUZZLE =
      new Column(
          "puzzle",
          Type.TEXT,
          product ->
              product.puzzle() instanceof Cnf cnf
                  ? cnf.dimacs().stripTrailing()
                  : product.puzzle().line());
  private static final Column SOLUTION =
      new Column(
          "solution",
          Type.TEXT,
          product -> product.puzzle().format(product.solution().orElseThrow()));
  private static final Column DIFFICULTY =
      new Column(
          "difficulty",
          Type.DECIMAL,
          product -> Double.toString(product.difficulty().orElseThrow()));

  public void write(Source source) throws IOException {
    List<Column> columns =
        isGraded && output.format().hasColumns()
            ? List.of(ID, KIND, PUZZLE, SOLUTION, DIFFICULTY)
            : withSolutions ? List.of(PUZZLE, SOLUTION) : List.of(PUZZLE);
    Function<Product, List<String>> fields =
        product -> columns.stream().map(column -> column.value().apply(product)).toList();
    if (output.format() == OutputFormat.LINES) {
      output.write(
          needsHeader ? columns.stream().map(Column::name).collect(joining(",", "", "\n")) : "");
      source.accept(
          made ->
              output.write(
                  made.stream()
                      .map(fields)
                      .map(line -> String.join(",", line) + "\n")
                      .collect(joining())));
    } else if (output.format().hasColumns()) {
      output.write(
          Listing.streamed(
              columns.stream().map(column -> Map.entry(column.name(), column.type())).toList(),
              rows -> source.accept(made -> rows.accept(made.stream().map(fields).toList())),
              output.format()));
    } else if (isGraded && output.format() != OutputFormat.ORIGINAL) {
      writeAsResults(source);
    } else {
      throw new BadInputException(
          "these puzzles cannot be written as "
              + Labels.of(output.format())
              + "; write lines, and give them to solve");
    }
  }

  /** The formats for people take rows of results. */
  private void writeAsResults(Source source) throws IOException {
    try (BlockSpool spool = output.spool()) {
      source.accept(made -> spool.write(resultsOf(made), new ByteList()));
      output.export(new Findings(Options.NONE, new Tally(), spool));
    }
  }

  private static Block resultsOf(List<Product> made) {
    Block block = new Block();
    for (Product product : made) {
      Row row = Row.add(block, new Entry("", 0, "", new Entry.Parsed(product.puzzle(), null)));
      row.put(
          new Result(
              Verdict.UNIQUE,
              product.solution().stream().toList(),
              null,
              null,
              null,
              null,
              null,
              null,
              ""));
      block.get(Rate.DIFFICULTY).set(row.at(), Double.valueOf(product.difficulty().orElseThrow()));
    }
    return block;
  }
}
