package org.puzzlemill.formats.read.layout.text;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.nonogram.NonFile;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/** Nonogram's .non files, and bundles of them with a line of ==== in between. */
public final class NonLayout {
  private static final List<String> NAMES = List.of("kind", "title", "puzzle", "solution");
  private static final String DIVIDER = "====";

  private NonLayout() {}

  public static boolean recognises(List<String> sample) {
    return NonFile.isOne(String.join("\n", sample));
  }

  public static void read(Lines lines, TextItems items) throws IOException {
    items.begin(".non");
    Passages.read(
        lines,
        DIVIDER::equals,
        (first, text, original) -> {
          if (text.lines().anyMatch(line -> !Lines.isFiller(line) && !line.equals(DIVIDER))) {
            // Titles and links are no part of it. Its last line may be empty, and must outlast
            // trimming.
            String puzzle =
                text.lines()
                    .filter(line -> !line.equals(DIVIDER))
                    .map(line -> line.replaceFirst(" *\".*", ""))
                    .collect(joining("\n", "", "\nend"));
            List<Value> values =
                Stream.of(
                        Labels.of(Kind.NONOGRAM), value("title", text), puzzle, value("goal", text))
                    .<Value>map(Value.Scalar::of)
                    .toList();
            items.add(new Item(first, "", new Value.Members(NAMES, values), original));
          }
        });
  }

  private static String value(String key, String text) {
    return text.lines()
        .filter(line -> line.startsWith(key + " "))
        .findFirst()
        .map(line -> Text.trim(line.substring(key.length()), c -> c == '"' || c <= ' '))
        .orElse("");
  }
}
