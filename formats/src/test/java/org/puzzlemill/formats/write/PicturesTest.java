package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.formats.Solved;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The formats svg and html. */
class PicturesTest {
  private static final String KILLER =
      "killer:4x4:givens=1.3..4..2.......:regions=2x2:cages=0011233425546677:clues=3_._7_._5_5_._5_._5_._._7_._4_.";
  private static final String SUDOKU = ".2.434.22.....23";
  private static final String LABEL = "<script>&\"x\u0001y";

  private static List<Element> elements(String svg, String tag, String style) throws Exception {
    NodeList all =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
            .getElementsByTagName(tag);
    return IntStream.range(0, all.getLength())
        .mapToObj(at -> (Element) all.item(at))
        .filter(each -> each.getAttribute("class").equals(style))
        .toList();
  }

  private static String record(String puzzle, String solution) {
    return JsonObject.of("title", LABEL, "puzzle", puzzle, "solution", solution).encode() + "\n";
  }

  @ParameterizedTest
  @CsvSource({"puzzle, 8, 0", "solution, 8, 8", "both, 16, 8"})
  void aPictureShowsWhatIsAskedForAndItsLabelStaysText(String subject, int givens, int found)
      throws Exception {
    String svg = Solved.of(record(SUDOKU, ""), "--output-format", "svg", "--draw", subject).out();

    assertThat(elements(svg, "text", "given")).hasSize(givens);
    assertThat(elements(svg, "text", "found")).hasSize(found);
    assertThat(elements(svg, "title", "").get(0).getTextContent())
        .isEqualTo("<script>&\"x y · Sudoku");
    assertThat(svg).doesNotContain("<script", "var(");
  }

  @ParameterizedTest
  @CsvSource({"puzzle, 8", "solution, 16", "both, 24"})
  void aGridShowsWhatIsAskedFor(String subject, int digits) {
    String grid = Solved.of(SUDOKU, "--output-format", "grid", "--draw", subject).out();

    assertThat(grid.replaceAll("#.*|\\D", "")).hasSize(digits);
  }

  @Test
  void theFaultAndItsFixAreMarkedOnlyWhenExplained() throws Exception {
    String mistyped = record(KILLER, "1234341221434321");
    String explained = Solved.of(mistyped, "--output-format", "svg", "--explain").out();

    assertThat(elements(Solved.of(mistyped, "--output-format", "svg").out(), "rect", "trouble"))
        .isEmpty();
    for (String style : List.of("trouble", "fixed")) {
      assertThat(elements(explained, "rect", style))
          .extracting(cell -> cell.getAttribute("x") + " " + cell.getAttribute("y"))
          .containsExactly("80 120", "120 120");
    }
  }

  @Test
  void aPageHasTheSolutionsAfterAllPuzzles() {
    String page = Solved.of(record(SUDOKU, "").repeat(2), "--output-format", "html").out();
    String[] halves = page.split("<h1>Solutions</h1>", -1);

    assertThat(halves).hasSize(2).allMatch(half -> half.split("<svg", -1).length == 3);
    assertThat(halves[0]).doesNotContain("class=\"found\"");
    assertThat(halves[1]).contains("class=\"found\"").endsWith("</html>\n");
    assertThat(page).contains("&lt;script&gt;").doesNotContain("<script");
  }
}
