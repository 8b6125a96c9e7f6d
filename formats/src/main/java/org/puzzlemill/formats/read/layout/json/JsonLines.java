package org.puzzlemill.formats.read.layout.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.List;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/** JSON Lines, in which one line may be damaged without harm to the others. */
public final class JsonLines implements LineReader {
  private final TextItems items;
  private final Unfolding unfolding;
  private boolean hasBegun;

  public JsonLines(TextItems items) {
    this.items = items;
    unfolding = new Unfolding(items, null);
    items.begin("JSON Lines");
    items.withoutTitles();
  }

  /** Whether most lines are objects of their own. {@code isAll} if the sample ends with a line. */
  public static boolean recognises(List<String> sample, boolean isAll) {
    boolean opensDocument =
        !sample.isEmpty() && Text.trim(sample.get(0)).matches("\\[\\{.*|.*[\\[{]|.*},");
    long objects =
        sample.stream()
            .map(Text::trim)
            .filter(line -> line.startsWith("{") && line.endsWith("}"))
            .count();
    return (sample.size() > 1 || isAll)
        && objects > 0
        && !opensDocument
        && 2 * objects >= sample.size();
  }

  @Override
  public boolean read(Lines lines) throws IOException {
    readLine(lines);
    return false;
  }

  private void readLine(Lines lines) throws IOException {
    long number = lines.number();
    boolean isObject = lines.start() < lines.end() && lines.bytes()[lines.start()] == '{';
    if (!isObject && Text.isFiller(lines.text())) {
      return;
    }
    hasBegun = hasBegun || lines.text().contains("{");
    if (!hasBegun) {
      items.skip(number, lines.text());
      return;
    }
    Original original = lines.original(number, number);
    List<Node> nodes = List.of();
    try {
      nodes = parse(lines);
    } catch (JsonProcessingException | BadInputException e) {
      String cause =
          e instanceof JsonProcessingException broken
              ? JsonLayout.limit(broken).orElse("the line is not JSON: " + Text.quote(lines.text()))
              : String.valueOf(e.getMessage());
      items.damaged(new UnnamedRecord(number, "", lines.text(), original), cause);
    }
    for (Node node : nodes) {

      unfolding.add(node, nodes.size() == 1 ? original : null);
    }
  }

  /** The second try is for bytes that are not UTF-8, and for odd spaces around the line. */
  private static List<Node> parse(Lines lines) throws IOException {
    try {
      return Nodes.ofLine(lines.bytes(), lines.start(), lines.end(), lines.number());
    } catch (JsonProcessingException e) {
      byte[] text = Text.trim(lines.text()).getBytes(UTF_8);
      return Nodes.ofLine(text, 0, text.length, lines.number());
    }
  }

  @Override
  public void forgetLastLine() {
    unfolding.forgetLastRecord();
  }

  @Override
  public boolean hasMissedLastLine() {
    return unfolding.hasMissedLastRecord();
  }
}
