package org.puzzlemill.formats.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.formats.write.parquet.ParquetOriginals;
import org.puzzlemill.solver.batch.corpus.Original;

/**
 * Some of a job's rows as one file, in any format. What cannot be written is refused on making it.
 */
public final class Export {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Document document;
  private final RowSource rows;
  private final Choice choice;

  public Export(RowWriter writer, Findings findings, Choice choice) {
    this.choice = choice;
    rows = findings.rows();
    document =
        writer.format() == OutputFormat.ORIGINAL
            ? new Originals(findings, choice)
            : new ResultTable(writer);
  }

  /** For a batcher. The shards of a Parquet data set differ in what their writer notes of each. */
  public static boolean fitTogether(Original one, Original other) {
    return one.frame() == Original.Frame.PARQUET
        && ParquetOriginals.haveSameFields(one.head(), other.head());
  }

  public String mediaType() {
    return document.mediaType();
  }

  /** For a file's name: letters and digits. */
  public String ending() {
    return document.ending();
  }

  /** Leaves the stream open. */
  public void writeTo(OutputStream stream) throws IOException {
    OutputStream out = new BufferedOutputStream(stream, BUFFER_BYTES);
    Document.Body body = document.open(out);
    choice.scan(
        rows,
        (block, chosen) -> {
          Uncheck.run(() -> body.rows().add(block, chosen));
          Uncheck.run(out::flush);
        });
    body.end().close();
    out.flush();
  }
}
