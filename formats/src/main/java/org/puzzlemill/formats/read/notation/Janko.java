package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * janko.at's records, as the site's text or as JSON. A line is a key and its value, or the name of
 * the grid below it. The kind stands under {@code puzzle}, and every word of it counts.
 */
final class Janko implements Format {
  private static final Pattern SECTION =
      Pattern.compile(
          "\\[(\\p{L}+)]|(begin|end|problem|solution|moves|areas|labels|[rc]labels|celltext|cellimage|lines)");
  private static final Pattern KEY = Pattern.compile("([a-z]{3,20})\\s++(.*)");
  private static final Set<String> USED =
      Format.keys(
          "puzzle variant title size rows cols depth patternx patterny problem solution areas clabels rlabels");
  private static final Set<String> HARMLESS =
      Format.keys(
          "author solver source source_ solution_ info unit moves date rights mail begin end setup");

  @Override
  public String name() {
    return "janko";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    List<String> lines =
        start.stream().map(line -> Text.trim(line).toLowerCase(Locale.ROOT)).toList();
    return lines.contains("[problem]")
        || (lines.contains("begin") && lines.stream().anyMatch(line -> line.startsWith("puzzle ")));
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return line.matches("(?i)begin|\\[setup]")
        || (line.equalsIgnoreCase("[problem]")
            && before.toString().toLowerCase(Locale.ROOT).contains("[problem]"));
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    return SadMan.sections(text, SECTION, Janko::field);
  }

  private static Map.Entry<String, String> field(String section, String line) {
    Matcher key = KEY.matcher(line);
    boolean isKey = key.matches() && !section.equals("moves");
    return isKey ? Map.entry(key.group(1), key.group(2)) : Map.entry(section, line);
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    Value data = Values.member(record, "data").orElse(record);
    return Values.member(data, "puzzle").orElse(Value.MISSING) instanceof Value.Scalar kind
        && kind.text().matches("\\p{L}[\\p{L}\\d ,-]{2,40}")
        && Text.hasWords(kind.text())
        && Values.member(data, "problem", "solution").isPresent()
        && (!data.equals(record) || Values.member(data, "solver", "unit").isPresent());
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    if (Values.member(record, "data").orElse(Value.MISSING) instanceof Value.Members data) {
      Value.Members used = usedOf(data, Values.textOf(record, "file"));
      Value.Members wrapper = only(record, Set.of("file"), Set.of("data"));
      return Values.joined(Values.renamed(wrapper, "file", "id"), used);
    }
    return usedOf(record, "");
  }

  private Value.Members usedOf(Value.Members data, String file) {
    return JankoDots.added(Values.renamed(only(data, USED, HARMLESS), "puzzle", "kind"), file);
  }
}
