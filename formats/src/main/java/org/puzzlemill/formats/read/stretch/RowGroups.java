package org.puzzlemill.formats.read.stretch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;

/** A Parquet file as pieces for the {@link Helpers}: each row group is one. */
public final class RowGroups implements Pieces<ParquetLayout.Group> {
  private final SeekableByteChannel file;
  private final ParquetLayout layout;
  private final Helpers helpers;

  private RowGroups(SeekableByteChannel file, ParquetLayout layout, Helpers helpers) {
    this.file = file;
    this.layout = layout;
    this.helpers = helpers;
  }

  /** {@code items} leads to the helpers' main reader. */
  public static void read(SeekableByteChannel file, Items items, Helpers helpers)
      throws IOException {
    if (helpers.exist() && file.size() >= Helpers.LEAST_BYTES) {
      helpers.readAll(new RowGroups(file, ParquetLayout.open(file, items), helpers));
    } else {
      ParquetLayout.read(file, items);
    }
  }

  @Override
  public ParquetLayout.@Nullable Group cut() throws IOException {
    return layout.nextGroup();
  }

  @Override
  public boolean standsAlone(ParquetLayout.Group group) {
    return group.rowsBefore() >= ParquetReplica.ROWS_OF_HEAD;
  }

  @Override
  public Optional<Helper<ParquetLayout.Group>> newHelper() throws IOException {
    return ParquetReplica.of(helpers.roles().file(), helpers.choices(), file)
        .map(
            parquet ->
                new Helper<>(
                    parquet.replica(), (group, sink) -> parquet.read(List.of(group), sink, false)));
  }

  @Override
  public void readHere(IOSupplier<ParquetLayout.@Nullable Group> next) throws IOException {
    layout.read(requireNonNull(next.get()));
  }

  @Override
  public long passOver(ParquetLayout.Group group, long rows) {
    return 0;
  }
}
