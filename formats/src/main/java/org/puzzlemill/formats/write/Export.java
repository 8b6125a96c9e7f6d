package org.puzzlemill.formats.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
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

  /** The parts of the file, each of which gets all rows. */
  private final List<Document> parts;

  private final RowSource rows;
  private final Choice choice;

  public Export(RowWriter writer, Findings findings, Choice choice) {
    this.choice = choice;
    rows = findings.rows();
    parts =
        switch (writer.format()) {
          case ORIGINAL -> List.of(new Originals(findings, choice));
          case SVG -> List.of(new SvgArchive(writer.subject().orElse(Subject.PUZZLE)));
          case HTML -> PrintPage.sections(writer.subject().orElse(Subject.BOTH));
          default -> List.of(new ResultTable(writer));
        };
  }

  /** For a batcher. The shards of a Parquet data set differ in what their writer notes of each. */
  public static boolean fitTogether(Original one, Original other) {
    return one.frame() == Original.Frame.PARQUET
        && ParquetOriginals.haveSameFields(one.head(), other.head());
  }

  public String mediaType() {
    return parts.get(0).mediaType();
  }

  /** For a file's name: letters and digits. */
  public String ending() {
    return parts.get(0).ending();
  }

  /** Leaves the stream open. */
  public void writeTo(OutputStream stream) throws IOException {
    OutputStream out = new BufferedOutputStream(stream, BUFFER_BYTES);
    for (Document part : parts) {
      Document.Body body = part.open(out);
      choice.scan(
          rows,
          (block, chosen) -> {
            Uncheck.run(() -> body.rows().add(block, chosen));
            Uncheck.run(out::flush);
          });
      body.end().close();
    }
    out.flush();
  }
}
