package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.protocol.service.HttpError;

/** The runs of a data folder, which may be in use by an aggregator. */
public record StoredRuns(Store store) implements Runs {
  @Override
  public List<Run> list() {
    return store.runs();
  }

  @Override
  public Run get(String id) {
    return store.run(id).orElseThrow(() -> HttpError.noSuchRun(id));
  }

  @Override
  public void export(Run run, Output output) throws IOException {
    output.export(store.findings(run.withAllRows()));
  }

  @Override
  public List<String> describe(Run run, RowFilter filter, int limit) {
    return store.findings(run).describe(filter, limit);
  }

  @Override
  public Breakdown breakDown(Run run, Grouping grouping) {
    return Breakdown.of(store.findings(run.withAllRows()), grouping);
  }

  @Override
  public Comparison compare(List<Run> runs, Grouping grouping, Watcher watcher) throws IOException {
    return Comparison.of(
        runs.stream().map(Run::withAllRows).map(store::findings).toList(),
        new Comparison.Question(grouping, 1, OptionalInt.empty()),
        watcher);
  }

  @Override
  public void cancel(String id) {
    store.cancel(id);
  }

  @Override
  public void delete(String id) {
    store.delete(id);
  }
}
