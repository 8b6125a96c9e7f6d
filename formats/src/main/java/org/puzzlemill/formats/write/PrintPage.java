package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.puzzles.picture.Markup.element;
import static org.puzzlemill.solver.puzzles.picture.Markup.escape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.picture.Markup;

/**
 * A section of one HTML page to print: the puzzles, or on a new sheet their solutions. The page
 * needs no other file, and has no script.
 */
record PrintPage(boolean hasSolutions, boolean isFirst, boolean isLast) implements Document {
  /** The side of a cell on paper, in millimetres, as far as the sheet has room. */
  private static final double PUZZLE_CELL = 8.2;

  private static final double SOLUTION_CELL = 5;

  private static final String STYLE =
      """
      @page { margin: 12mm; }
      body { margin: 0 auto; max-width: 186mm; color: #000; background: #fff; font: 10pt/1.3 sans-serif; print-color-adjust: exact; }
      section + section { break-before: page; }
      h1 { font-size: 16pt; break-after: avoid; }
      h2 { margin: 0 0 1mm 1mm; font-size: 10pt; }
      article, figure { display: inline-block; max-width: 100%; vertical-align: top; break-inside: avoid; overflow-wrap: anywhere; }
      article { margin-bottom: 5mm; }
      h2 { width: 0; min-width: calc(100% - 5mm); }
      figure { min-width: 35mm; margin: 0 4mm 0 0; }
      figure svg { width: 100%; height: auto; max-height: 240mm; }
      figcaption, p { margin: 0 0 0 1mm; font-size: 8pt; }
      """;

  static List<Document> sections(Subject subject) {
    return subject == Subject.BOTH
        ? List.of(new PrintPage(false, true, false), new PrintPage(true, false, true))
        : List.of(new PrintPage(subject == Subject.SOLUTION, true, true));
  }

  @Override
  public String mediaType() {
    return OutputFormat.HTML.mediaType();
  }

  @Override
  public String ending() {
    return OutputFormat.HTML.ending();
  }

  @Override
  public Body open(OutputStream out) throws IOException {
    if (isFirst) {
      write(
          out,
          "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><title>Puzzles</title>"
              + element("style", STYLE + Markup.styleOnPaper())
              + "</head><body>\n");
    }
    write(out, "<section>" + element("h1", hasSolutions ? "Solutions" : "Puzzles") + "\n");
    Set<String> kinds = new LinkedHashSet<>();
    return new Body(
        (block, rows) -> {
          for (int at : rows.stream().toArray()) {
            Row row = new Row(block, at);
            write(out, article(new Plates(row)));
            kinds.add(Objects.toString(block.get(Fields.KIND).get(at), ""));
          }
        },
        () ->
            write(
                out,
                (hasSolutions ? "" : rules(kinds))
                    + (isLast ? "</section></body></html>\n" : "</section>\n")));
  }

  private static String rules(Set<String> kinds) {
    return kinds.stream()
        .flatMap(
            label ->
                Genres.labelled(label).flatMap(genre -> Genres.boardGenreOf(genre.kind())).stream())
        .filter(genre -> !genre.summary().isEmpty())
        .map(
            genre ->
                element(
                        "p",
                        element("b", escape(genre.title() + ". "))
                            + escape(genre.summary().replace("`", "")))
                    + "\n")
        .collect(joining());
  }

  private String article(Plates plates) {
    List<Plates.Plate> shown = hasSolutions ? plates.solution().stream().toList() : plates.puzzle();
    double cell = hasSolutions ? SOLUTION_CELL : PUZZLE_CELL;
    String figures =
        shown.stream()
            .map(
                plate ->
                    figure(
                        plate.drawing().svg(),
                        plate.caption(),
                        plate.drawing().width() / 40 * cell))
            .collect(joining());
    return element(
            "article",
            element("h2", escape(plates.heading()))
                + (shown.isEmpty() ? figure("", plates.excuse(), 9 * cell) : figures))
        + "\n";
  }

  private static String figure(String svg, String caption, double width) {
    return element(
        "figure",
        svg + (caption.isEmpty() ? "" : element("figcaption", escape(caption))),
        "style",
        "width:" + Math.round(width) + "mm");
  }

  private static void write(OutputStream out, String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }
}
