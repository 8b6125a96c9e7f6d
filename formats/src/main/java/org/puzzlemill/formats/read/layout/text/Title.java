package org.puzzlemill.formats.read.layout.text;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Loose;
import org.puzzlemill.formats.read.layout.LooseItems;
import org.puzzlemill.solver.corpus.Original;

/** The last line of words above a grid, which is its label. One that no grid takes is skipped. */
final class Title {
  private final LooseItems items;
  private long line;
  private String text = "";

  Title(LooseItems items) {
    this.items = items;
  }

  void set(long number, String words) {
    drop();
    line = number;
    text = words;
  }

  void drop() {
    if (!text.isEmpty()) {
      items.skip(line, text);
    }
    text = "";
  }

  /** The record of a grid that takes this title. {@code original} is given its first line. */
  Loose above(long firstRow, String grid, LongFunction<@Nullable Original> original) {
    Loose record =
        new Loose(firstRow, text, grid, original.apply(text.isEmpty() ? firstRow : line));
    text = "";
    return record;
  }
}
