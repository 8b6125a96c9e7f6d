package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.puzzlemill.formats.write.parquet.ParquetRows;
import org.puzzlemill.solver.batch.block.ByteList;

/** A file of results, as opposed to one of {@link Originals}. */
public record ResultTable(RowWriter writer) implements Document {
  @Override
  public String mediaType() {
    return writer.format().mediaType();
  }

  @Override
  public String ending() {
    return writer.format().ending();
  }

  @Override
  public Body open(OutputStream out) throws IOException {
    if (writer.format() == OutputFormat.PARQUET) {
      ParquetRows parquet = new ParquetRows(out, writer.columns());
      return new Body(parquet::add, parquet);
    }
    out.write(writer.header().getBytes(UTF_8));
    ByteList text = new ByteList();
    return new Body(
        (block, rows) -> {
          for (RowText rest = writer.text(block, rows); !rest.isAtEnd(); ) {
            text.clear();
            rest.addTo(text, RowText.STRIP_BYTES);
            out.write(text.array(), 0, text.size());
          }
        },
        () -> {});
  }
}
