package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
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
  public Breakdown breakDown(Run run, String column) {
    return Breakdown.of(store.findings(run.withAllRows()), column);
  }

  @Override
  public Comparison compare(List<Run> runs, Optional<String> by, Watcher watcher)
      throws IOException {
    return Comparison.of(
        runs.stream().map(Run::withAllRows).map(store::findings).toList(), by, 1, watcher);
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
