package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.puzzles.picture.Markup.element;

import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.puzzles.picture.Drawing;
import org.puzzlemill.solver.puzzles.picture.Markup;

/**
 * A ZIP archive with a file {@code INDEX.svg} for each row, which has the row's drawings side by
 * side.
 */
record SvgArchive(Subject subject) implements Document {
  private static final int GAP = 24;
  private static final int FONT = 13;
  private static final int LINE = 18;
  private static final int LEAST_WIDTH = 240;

  /** So wide is a character, about. */
  private static final double CHARACTER = 0.56 * FONT;

  @Override
  public String mediaType() {
    return OutputFormat.SVG.mediaType();
  }

  @Override
  public String ending() {
    return OutputFormat.SVG.ending();
  }

  @Override
  public Body open(OutputStream out) {
    ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out));
    zip.setLevel(Deflater.BEST_SPEED);
    String style = element("style", Markup.styleOnPaper());
    return new Body(
        (block, rows) -> {
          for (int at : rows.stream().toArray()) {
            Row row = new Row(block, at);
            ZipEntry entry = new ZipEntry(row.index() + ".svg");
            entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
            zip.putNextEntry(entry);
            zip.write(file(new Plates(row), style).getBytes(UTF_8));
          }
        },
        zip);
  }

  private String file(Plates plates, String style) {
    List<Plates.Plate> shown = new ArrayList<>(subject.hasPuzzle() ? plates.puzzle() : List.of());
    plates.solution().filter(any -> subject.hasSolution()).ifPresent(shown::add);
    double width =
        Math.max(
            LEAST_WIDTH,
            shown.stream().mapToDouble(plate -> plate.drawing().width() + GAP).sum() - GAP);
    List<String> heading = new ArrayList<>(wrapped(plates.heading(), width));
    if (shown.isEmpty() || (subject.hasSolution() && plates.solution().isEmpty())) {
      heading.addAll(wrapped(plates.excuse(), width));
    }
    StringBuilder content = new StringBuilder(lines(heading, GAP / 2.0, GAP / 2.0));
    double top = GAP / 2.0 + LINE * heading.size();
    double left = GAP / 2.0;
    double bottom = top;
    for (Plates.Plate plate : shown) {
      Drawing drawing = plate.drawing();
      List<String> caption = wrapped(plate.caption(), drawing.width());
      content.append(
          element(
              "g",
              drawing.svg() + lines(caption, 0, drawing.height()),
              "transform",
              "translate(%s %s)".formatted(left, top)));
      left += drawing.width() + GAP;
      bottom = Math.max(bottom, top + drawing.height() + LINE * caption.size());
    }
    long across = Math.round(width + GAP);
    long down = Math.round(bottom + GAP / 2.0);
    String paper =
        element("title", Markup.escape(plates.heading()))
            + style
            + element("rect", "", "width", across, "height", down, "fill", "#fff");
    return element(
            "svg",
            paper + content,
            "xmlns",
            "http://www.w3.org/2000/svg",
            "viewBox",
            "0 0 " + across + " " + down,
            "width",
            across,
            "height",
            down,
            "font-family",
            "sans-serif")
        + "\n";
  }

  /** SVG does not break lines by itself. */
  private static List<String> wrapped(String text, double width) {
    int room = (int) Math.max(8, width / CHARACTER);
    return Pattern.compile("\\S.{0,%s}(?!\\S)|\\S{%s}".formatted(room - 1, room))
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static String lines(List<String> lines, double left, double top) {
    return IntStream.range(0, lines.size())
        .mapToObj(at -> Markup.text("", left + 4, top + LINE * (at + 0.5), FONT, lines.get(at)))
        .collect(joining());
  }
}
