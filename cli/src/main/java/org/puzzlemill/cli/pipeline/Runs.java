package org.puzzlemill.cli.pipeline;

import java.io.IOException;
import java.util.List;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Grouping;

/** Stored runs, wherever their store is. A run that is not there is an {@link HttpError} 404. */
public interface Runs {
  /** The newest first. */
  List<Run> list() throws IOException;

  Run get(String id) throws IOException;

  void export(Run run, Output output) throws IOException;

  /** A line for each of the first matching rows. */
  List<String> describe(Run run, RowFilter filter, int limit) throws IOException;

  Breakdown breakDown(Run run, Grouping grouping) throws IOException;

  Comparison compare(List<Run> runs, Grouping grouping, Watcher watcher) throws IOException;

  void cancel(String id) throws IOException;

  void delete(String id) throws IOException;
}
