package org.puzzlemill.cli.pipeline;

import java.util.List;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.block.ByteList;

/** The runs of a data folder, which may be in use by an aggregator. */
public record StoredRuns(Store store) implements Runs {
  @Override
  public List<Run> list() {
    return store.runs();
  }

  @Override
  public Run get(String id) {
    return store.run(id).orElseThrow(() -> new HttpError(404, "there is no run '" + id + "'"));
  }

  @Override
  public void export(String id, Output output) {
    ByteList text = new ByteList();
    store
        .rows(id)
        .scan(
            output.filter(),
            1,
            Long.MAX_VALUE,
            (block, rows) -> {
              text.clear();
              output.writer().write(block, rows, text);
              output.write(text);
            });
  }

  @Override
  public List<String> describe(String id, RowFilter filter, int limit) {
    return store.rows(id).find(filter, 1, limit).stream().map(Prose::describe).toList();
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
