package org.puzzlemill.formats.read.stretch;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.solver.batch.batching.RecordSink;

/** A {@link Replica} of a Parquet file. */
record ParquetReplica(Replica replica, ParquetLayout layout, SeekableByteChannel file) {
  /** Only a row group that begins after these can be the start of a stretch. */
  static final int ROWS_OF_HEAD = 1_000;

  /** Empty if the file's first rows do not settle how it is read. */
  static Optional<ParquetReplica> of(String name, Choices choices, SeekableByteChannel file)
      throws IOException {
    Replica replica = new Replica(name, choices);
    ParquetLayout layout = ParquetLayout.open(file, replica.roles());
    return replica.readHead(() -> layout.readFirstRows(ROWS_OF_HEAD))
        ? Optional.of(new ParquetReplica(replica, layout, file))
        : Optional.empty();
  }

  /** Reads the stretch that begins the file. */
  Extent readFirst(long rows, RecordSink sink, boolean isLast) throws IOException {
    Replica first = replica.fromStart();
    return first.read(
        () -> {
          ParquetLayout.open(file, first.roles()).readFirstRows(rows);
          return new Extent(rows, Ends.FREE);
        },
        sink,
        isLast);
  }

  /** Reads a later stretch. */
  Extent read(List<ParquetLayout.Group> groups, RecordSink sink, boolean isLast)
      throws IOException {
    return replica.read(
        () -> {
          for (ParquetLayout.Group group : groups) {
            layout.read(group);
          }
          return new Extent(groups.stream().mapToLong(ParquetLayout.Group::rows).sum(), Ends.FREE);
        },
        sink,
        isLast);
  }
}
