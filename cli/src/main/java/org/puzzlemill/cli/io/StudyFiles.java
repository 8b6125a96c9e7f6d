package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.study.Study;
import org.puzzlemill.formats.study.StudyPlot;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * Where a sweep or a comparison goes: its text, its table and its plot. The files are refused
 * before the work.
 */
public final class StudyFiles implements Closeable {
  private static final Option<Path> PLOT =
      Option.path("plot", "FILE", null, "Draw the table there, as SVG.");

  public static final List<Option<?>> OPTIONS =
      List.of(Output.FILE, Output.LISTING_FORMAT, PLOT, Measure.OPTION, Grouping.BY, Grouping.PER);

  private final Options options;
  private final Terminal terminal;
  private final @Nullable SideFile plot;
  private final Output output;

  public StudyFiles(Options options, Inputs inputs, Terminal terminal) throws IOException {
    this.options = options;
    this.terminal = terminal;
    plot = options.has(PLOT) ? new SideFile(options, PLOT, FileType.SVG, inputs) : null;
    output = Output.openForListing(options, inputs, terminal);
  }

  /** The text goes to standard output, unless the table does. */
  public void write(String text, Study study) throws IOException {
    boolean takesStandardOutput =
        options.find(Output.FILE).map(Output.STANDARD::equals).orElse(options.has(Output.FORMAT));
    if (takesStandardOutput) {
      terminal.err().print(text);
    } else {
      terminal.print(text);
    }
    if (takesStandardOutput || options.has(Output.FILE)) {
      output.list(List.of(), study.rows());
      output.commit();
    }
    if (plot != null) {
      plot.write(StudyPlot.draw(study, options.get(Measure.OPTION)).getBytes(UTF_8));
    }
  }

  @Override
  public void close() throws IOException {
    output.close();
  }
}
