package org.puzzlemill.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** Solves and writes in memory. */
public final class Jobs {
  public static final Option<List<String>> ONLY = Condition.option("only", "");

  private Jobs() {}

  /** Options as on a command line. */
  public static Options options(String line) {
    Map<String, String> given = new HashMap<>();
    for (String mention : line.substring(2).split(" --", -1)) {
      String[] words = mention.split(" ", 2);
      Options.give(List.of(ONLY), given, words[0], words.length == 1 ? "true" : words[1]);
    }
    return new Options(given);
  }

  /** Each text is a file named {@code in}. */
  public static Findings read(Options options, String... files) {
    Corpus corpus =
        visitor -> {
          for (String text : files) {
            visitor.visit("in", new ByteArrayInputStream(text.getBytes(UTF_8)));
          }
        };
    CorpusReader reader = new CorpusReader(ReadOptions.of(options));
    return solve(options, batcher -> Uncheck.run(() -> reader.read(corpus, batcher)));
  }

  /** Solves each record in a batch of its own, which goes through its bytes. */
  public static Findings solve(Options options, Consumer<Batcher> records) {
    Results results = new Results(options);
    Batcher batcher =
        new Batcher(
            Batcher.CAPACITY,
            new Plan(options).needsStoredSolutions(),
            Export::fitTogether,
            results);
    records.accept(batcher);
    batcher.finish();
    return results.findings();
  }

  /** Solves the blocks that it is given, and keeps a copy of each. */
  static final class Results implements UnaryOperator<Block> {
    private final Options options;
    private final BlockSolver solver;
    private final Tally tally = new Tally();
    private final List<Block> blocks = new ArrayList<>();

    Results(Options options) {
      this.options = options;
      solver = new BlockSolver(new Plan(options));
    }

    @Override
    public Block apply(Block block) {
      solver.solve(block);
      tally.add(solver.tally(block));
      Block copy = new Block().reset(block.firstIndex());
      blocks.add(Fields.CODEC.unpack(Fields.CODEC.pack(block), block.size(), copy));
      return block;
    }

    Findings findings() {
      return new Findings(
          options,
          tally,
          (filter, from, limit, visitor) -> {
            long left = limit;
            for (Block block : blocks) {
              BitSet rows = filter.select(block, from, left);
              left -= rows.cardinality();
              visitor.visit(block, rows);
            }
          });
    }
  }

  public static Export export(Findings findings, OutputFormat format, Options options) {
    Columns columns = findings.columns();
    RowFilter filter = RowFilter.only(Condition.given(options, ONLY, columns));
    return new Export(RowWriter.of(format, options, columns), findings, Choice.all(filter));
  }

  /** Pictures are taken out of their archive. */
  public static String write(Findings findings, OutputFormat format, Options options) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Uncheck.run(() -> export(findings, format, options).writeTo(out));
    return format == OutputFormat.SVG
        ? Uncheck.get(() -> unzipped(out.toByteArray()))
        : out.toString(UTF_8);
  }

  private static String unzipped(byte[] archive) throws IOException {
    ByteArrayOutputStream files = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive))) {
      while (in.getNextEntry() != null) {
        in.transferTo(files);
      }
    }
    return files.toString(UTF_8);
  }

  /** Reads, solves and writes, with one line of options for all three. */
  public static String write(OutputFormat format, String line, String... files) {
    return write(read(options(line), files), format, options(line));
  }
}
