package org.puzzlemill.splits.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.formats.read.stretch.Extent;
import org.puzzlemill.formats.read.stretch.Stretch;
import org.puzzlemill.formats.read.stretch.Stretches;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.Stamp;
import org.puzzlemill.storage.StoredFile;

/**
 * What one worker reads at a time: some whole files, or a stretch of one.
 *
 * @param number its place among the run's splits, from 0; merging leaves gaps
 */
public record Split(int number, List<InputFile> files, Optional<Stretch> stretch) {
  /** A {@link StoredFile} as messages have it. Each service finds the location for itself. */
  public record InputFile(String name, String address, Stamp stamp) {
    public static InputFile of(StoredFile file) {
      return new InputFile(file.name(), file.location().address(), file.stamp());
    }

    StoredFile within(Locations allowed) {
      return new StoredFile(name, allowed.at(address), stamp);
    }
  }

  /**
   * What reading a split has found out, besides its records.
   *
   * @param complaint why its files have no record, if they have none
   */
  public record Read(Extent extent, Optional<String> complaint) {}

  /** Whether the split before it has the start of its file. */
  public boolean continuesFile() {
    return stretch.filter(own -> own.from() > 0).isPresent();
  }

  /** Tells the split from one of its number that later ones were merged into. */
  public long reach() {
    return stretch.map(Stretch::to).orElse(0L);
  }

  Split through(Split later) {
    return new Split(number, files, stretch.map(own -> own.through(later.stretch.orElseThrow())));
  }

  /** {@code linesBefore} are those of its file in earlier splits. */
  public Read read(
      Locations allowed, ReadOptions options, OptionalLong linesBefore, RecordSink sink)
      throws IOException {
    if (stretch.isPresent()) {
      Extent extent =
          files
              .get(0)
              .within(allowed)
              .read(
                  file ->
                      new Stretches(file, options.choices())
                          .read(stretch.get(), linesBefore, sink));
      return new Read(extent, Optional.empty());
    }
    Corpus corpus =
        visitor -> {
          for (InputFile file : files) {
            file.within(allowed).stream(bytes -> visitor.visit(file.name(), bytes));
          }
        };
    return new Read(new Extent(0, Ends.FREE), new CorpusReader(options).readSome(corpus, sink));
  }

  /**
   * Throws if a file is no longer the one that was listed. A bucket checks that with each request.
   */
  public void requireUnchanged(Locations allowed) {
    for (InputFile file : files) {
      Uncheck.run(allowed.at(file.address()).open(file.stamp(), 0, 0)::close);
    }
  }

  public void pack(Packer out) {
    out.putNumber(number).putNumber(files.size());
    for (InputFile file : files) {
      out.putText(file.name()).putText(file.address());
      out.putNumber(file.stamp().size()).putText(file.stamp().version());
    }
    out.putNumber(stretch.isEmpty() ? 0 : stretch.get() instanceof Stretch.OfLines ? 1 : 2);
    stretch.ifPresent(
        own -> {
          out.putNumber(own instanceof Stretch.OfLines lines ? lines.head() : 0);
          out.putNumber(own.from()).putNumber(own.to()).putNumber(own.isLast() ? 1 : 0);
        });
  }

  public static Split unpack(Unpacker in) {
    int number = in.getInt();
    List<InputFile> files = new ArrayList<>();
    for (int count = in.getCount(); count > 0; count--) {
      files.add(new InputFile(in.getText(), in.getText(), new Stamp(in.getNumber(), in.getText())));
    }
    int sort = in.getInt();
    if (sort == 0) {
      return new Split(number, files, Optional.empty());
    }
    int head = in.getInt();
    Stretch stretch =
        sort == 1
            ? new Stretch.OfLines(head, in.getNumber(), in.getNumber(), in.getInt() == 1)
            : new Stretch.OfRows(in.getNumber(), in.getNumber(), in.getInt() == 1);
    return new Split(number, files, Optional.of(stretch));
  }
}
