package org.puzzlemill.splits.work;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Document;
import org.puzzlemill.formats.write.ResultTable;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.storage.Location;
import org.puzzlemill.storage.NewFile;

/** One part on its way from records to a draft of its file. It belongs to one thread at a time. */
final class PartWriter implements AutoCloseable {
  private final Setup setup;
  private final PartRange range;
  private final NewFile file;
  private final Document.Body body;
  private final Batcher batcher;
  private final RowFilter written;
  private final RowFilter unexpected;
  private final Sampler sampler;
  private final Tally tally = new Tally();
  private long rows;

  /**
   * What the parts of a job share.
   *
   * @param solve gives a block its results, and returns their tally
   */
  record Setup(
      String run,
      SplitOptions options,
      Location folder,
      Reading fields,
      int sampled,
      Block block,
      Function<Block, Tally> solve) {}

  PartWriter(Setup setup, PartRange range) {
    this.setup = setup;
    this.range = range;
    SplitOptions options = setup.options();
    Plan plan = options.plan();
    Columns columns = Columns.of(plan, setup.fields().toTally());
    written = options.filter(columns);
    unexpected = new RowFilter(List.of(), Set.of(), false, options.expected(columns));
    sampler = new Sampler(setup.sampled());
    batcher =
        new Batcher(
                plan.classicCost(), plan.needsStoredSolutions(), (one, other) -> false, this::add)
            .startingAt(range.firstIndex(), setup.fields().columns(), setup.block());
    ResultTable table = new ResultTable(options.writer(columns));
    file =
        setup.folder().child(ResultsLocation.nameOf(setup.run(), range, options.format())).create();
    try {
      body = Uncheck.apply(table::open, file.stream());
    } catch (RuntimeException | Error e) {
      file.close();
      throw e;
    }
  }

  /** Takes the part's records. */
  RecordSink records() {
    return batcher;
  }

  private Block add(Block block) {
    tally.add(setup.solve().apply(block));
    Words runs = block.get(SplitOptions.RUN);
    runs.fill(0, block.size(), runs.codeOf(setup.run()));
    BitSet chosen = written.select(block);
    Uncheck.accept(body.rows()::add, block, chosen);
    rows += chosen.cardinality();
    BitSet broken = unexpected.expected().isEmpty() ? new BitSet() : unexpected.select(block);
    Words problems = block.get(Fields.PROBLEM);
    broken.stream()
        .forEach(
            row ->
                tally.add(
                    SplitOptions.UNEXPECTED,
                    problems.isEmpty(row) ? "none" : problems.get(row),
                    1));
    sampler.add(block, broken);
    return block;
  }

  /** Solves the last records, and completes the draft. */
  SplitReport.Written finish(String worker) {
    batcher.finish();
    Uncheck.run(body.end()::close);
    Settings.BpMethod bp = setup.options().options().get(Settings.BP);
    return new SplitReport.Written(range, rows, file.size(), sampler.finish(worker, bp, tally));
  }

  void commit() {
    file.commit();
  }

  @Override
  public void close() {
    file.close();
  }
}
