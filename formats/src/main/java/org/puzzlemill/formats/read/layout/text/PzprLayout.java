package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.Value;
import org.puzzlemill.solver.notation.Text;

/**
 * The files that puzz.link's editor saves: the word pzprv3, the genre, one or two lines with the
 * size, the clues, and then the player's own work.
 */
public final class PzprLayout {
  private static final Pattern START = Pattern.compile("pzprv3(\\.\\d)?");
  private static final List<String> NAMES = List.of("pid", "variant", "puzzle");

  private PzprLayout() {}

  public static boolean recognises(List<String> sample) {
    return !sample.isEmpty() && START.matcher(Text.trim(sample.get(0))).matches();
  }

  public static void read(Lines lines, TextItems items) throws IOException {
    items.begin("pzprv3");
    List<String> file = new ArrayList<>();
    long firstLine = 0;
    long length = 0;
    for (String raw = lines.next(); ; raw = lines.next()) {
      String line = raw == null ? "" : Text.trim(raw);
      if (raw == null || START.matcher(line).matches()) {
        if (firstLine > 0) {
          items.add(
              new Item(
                  firstLine,
                  "",
                  fields(file),
                  lines.original(firstLine, lines.number() - (raw == null ? 0 : 1))));
        }
        if (raw == null) {
          return;
        }
        file.clear();
        length = 0;
        firstLine = lines.number();
      } else if (!line.isEmpty()) {
        length += line.length() + 32;
        Text.checkLength(length);
        file.add(line);
      }
    }
  }

  /** A word between the size and the clues switches a rule on, and a dash is a clue not told. */
  private static Value fields(List<String> file) {
    List<String> rest = file.stream().skip(1).toList();
    List<String> size = rest.stream().limit(2).takeWhile(line -> line.matches("\\d{1,9}")).toList();
    List<String> flags =
        rest.stream().skip(size.size()).takeWhile(line -> line.matches("\\p{Alpha}+")).toList();
    boolean isVariant =
        !flags.isEmpty()
            || rest.stream().anyMatch(line -> line.matches(".*\"variant\" *: *(true|\").*"));
    String board =
        size.isEmpty()
            ? ""
            : rest.stream()
                .skip(size.size() + (long) flags.size())
                .limit(Integer.parseInt(size.get(0)))
                .map(row -> row.replaceAll("(?<!\\S)-(?!\\S)", "?"))
                .collect(
                    Collectors.joining(
                        "\n", size.get(0) + " " + size.get(size.size() - 1) + "\n", ""));
    return new Value.Members(
        NAMES,
        Stream.of(file.isEmpty() ? "" : file.get(0), isVariant ? "other rules" : "", board)
            .<Value>map(Value.Scalar::of)
            .toList());
  }
}
