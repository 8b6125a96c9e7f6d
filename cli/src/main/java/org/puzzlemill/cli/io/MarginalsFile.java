package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.write.Marginals;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/**
 * The file of {@code --marginals}, which appears whole or not at all. Without one, it does nothing.
 */
public final class MarginalsFile implements Closeable {
  public static final Option<Path> OPTION =
      Option.path(
          "marginals",
          "FILE",
          null,
          "Write BP's beliefs there as CSV, a row for each variable and value.");

  /** The beliefs of a 9×9 take hundreds of times the room of its row, so batches must be small. */
  private static final int CLASSIC_COST = 128;

  private final Settings settings;
  private final @Nullable WholeFile file;
  private final Outlet outlet;

  public MarginalsFile(Options options, Inputs inputs) throws IOException {
    settings = new Settings(options);
    Optional<Path> path = options.find(OPTION);
    if (path.isPresent()) {
      if (!settings.usesBp()) {
        throw new BadInputException("--marginals needs BP, which --bp none turns off");
      }
      if (path.get().equals(Output.STANDARD)) {
        throw new BadInputException("--marginals needs the name of a file");
      }
      new FileName(path.get()).require(FileType.CSV);
      inputs.protect(path.get(), OPTION);
      WholeFile.checkApart(options, OPTION, Output.FILE);
      WholeFile.checkApart(options, OPTION, Report.SUMMARY);
    }
    file = path.isPresent() ? new WholeFile(path.get()) : null;
    outlet = new Outlet(file == null ? OutputStream.nullOutputStream() : file.stream(), false);
    outlet.write(Marginals.HEADER.getBytes(UTF_8));
  }

  /** What it adds to the cost of a 9×9 puzzle, for a {@link Batcher}. */
  public int classicCost() {
    return file == null ? 0 : CLASSIC_COST;
  }

  /** The beliefs of a solved block, without the rows that failed. For any thread. */
  public ByteList render(Block block, List<Fault> faults) {
    ByteList text = new ByteList();
    for (int row = 0; file != null && row < block.size(); row++) {
      if (!faults.stream().map(Fault::row).toList().contains(row)) {
        Marginals.add(new Row(block, row), settings, text);
      }
    }
    return text;
  }

  /** Takes what was rendered, in the order of the blocks. */
  public void write(ByteList text) {
    outlet.write(text.array(), 0, text.size());
  }

  public void commit() throws IOException {
    if (file != null) {
      file.commit();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(file);
  }
}
