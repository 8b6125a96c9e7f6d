package org.puzzlemill.formats.select;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.core.Puzzle;

/**
 * Finds the records that a text names: by their number, as {@code #12}; by their file; by their
 * line, as {@code 12} or {@code book.txt:12}; by a part of their label, in any letter case; by
 * their puzzle, in any form that is read; or by nine cells or more of a 9×9's line.
 */
public final class TextSearch implements Criterion {
  private static final Pattern PLACE =
      Pattern.compile("(?:(.+):|(#))?(\\d{1,18}|\\d{1,3}(?:,\\d{3}){1,5})");

  private final String file;
  private final long line;
  private final long index;
  private final Pattern label;
  private final String cells;
  private final Set<String> contents;

  /** With the puzzles that the text holds, if it is read as a corpus. */
  public TextSearch(String typed, List<Puzzle> puzzles) {
    String text = typed.strip();
    Matcher place = PLACE.matcher(text);
    long number = place.matches() ? Long.parseLong(place.group(3).replace(",", "")) : -1;
    index = number >= 0 && place.group(2) != null ? number : -1;
    line = index < 0 ? number : -1;
    file = line < 0 ? text : requireNonNullElse(place.group(1), "");
    label =
        Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    cells = text.matches("[\\d.]{9,80}") ? text.replace('0', '.') : "";
    Block block = Packing.addAll(puzzles, new Block());
    contents =
        IntStream.range(0, puzzles.size()).mapToObj(row -> Content.of(block, row)).collect(toSet());
  }

  @Override
  public BitSet select(Block block) {
    Numbers lines = block.get(Fields.LINE);
    Words sources = block.get(Fields.SOURCE);
    Texts labels = block.get(Fields.LABEL);
    Boards boards = block.get(Fields.PUZZLE);
    ByteList scratch = new ByteList();
    List<Boolean> areNamed = sources.words().stream().map(this::isFile).toList();
    BitSet rows = new BitSet();
    for (int row = 0; row < block.size(); row++) {
      boolean isInFile = sources.isEmpty(row) ? file.isEmpty() : areNamed.get(sources.code(row));
      if (block.firstIndex() + row == index
          || (isInFile && (line < 0 || lines.get(row) == line))
          || (!labels.isEmpty(row) && label.matcher(labels.get(row)).find())
          || (!contents.isEmpty() && contents.contains(Content.of(block, row)))
          || hasCells(boards, row, scratch)) {
        rows.set(row);
      }
    }
    return rows;
  }

  /**
   * A source names a sheet or an archive's entry after its file, as in {@code book.xlsx/Sheet1}.
   */
  private boolean isFile(String source) {
    return file.isEmpty() || ("/" + source + "/").contains("/" + file.replaceFirst("^/", "") + "/");
  }

  private boolean hasCells(Boards boards, int row, ByteList scratch) {
    if (cells.isEmpty() || !boards.hasGrid(row)) {
      return false;
    }
    scratch.clear();
    Classics.addText(boards, row, scratch);
    return scratch.toString().contains(cells);
  }
}
