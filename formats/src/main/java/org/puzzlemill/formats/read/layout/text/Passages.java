package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.notation.Format;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** The text file of a declared format, cut before each line that begins a record. */
public final class Passages {
  private Passages() {}

  public static void read(Format format, Lines lines, TextItems items) throws IOException {
    items.begin(format);
    StringBuilder text = new StringBuilder();
    long first = 1;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Text.trim(raw);
      if (!text.isEmpty() && format.startsRecord(line, text)) {
        add(format, first, text.toString(), lines.original(first, lines.number() - 1), items);
        text.setLength(0);
        first = lines.number();
      }
      Text.checkLength(text.append(line).append('\n').length());
    }
    add(format, first, text.toString(), lines.original(first, lines.number()), items);
  }

  private static void add(
      Format format, long first, String text, @Nullable Original original, TextItems items) {
    Optional<Value.Members> fields = format.fieldsOf(text);
    fields.ifPresent(record -> items.add(new Item(first, "", record, original)));
    List<String> lines = fields.isEmpty() ? text.lines().toList() : List.of();
    for (int at = 0; at < lines.size(); at++) {
      if (!Text.isFiller(lines.get(at)) && !format.startsRecord(lines.get(at), "")) {
        items.skip(first + at, lines.get(at));
      }
    }
  }
}
