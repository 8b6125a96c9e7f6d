package org.puzzlemill.formats.read.layout.text;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Text;

/** The files that puzz.link's editor saves, of which several may have been put in one. */
public final class PzprLayout {
  private PzprLayout() {}

  public static boolean recognises(List<String> sample) {
    return !sample.isEmpty() && PzprFile.START.matcher(Text.trim(sample.get(0))).matches();
  }

  public static void read(Lines lines, TextItems items) throws IOException {
    items.begin("pzprv3");
    Passages.read(
        lines,
        line -> PzprFile.START.matcher(line).matches(),
        (first, text, original) -> {
          String file = text.lines().dropWhile(Lines::isFiller).collect(joining("\n"));
          if (!file.isEmpty()) {
            items.add(new Loose(first, "", file, original));
          }
        });
  }
}
