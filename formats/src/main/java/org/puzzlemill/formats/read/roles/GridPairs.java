package org.puzzlemill.formats.read.roles;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.layout.classic.ClassicLines;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Joins grids that follow each other and are one record: a puzzle and its solution, or a puzzle and
 * a map of its regions. So it holds each puzzle back until it has seen the next.
 */
final class GridPairs {
  private enum Sort {
    PUZZLE,
    FULL,
    MAP,
    /** Nothing can belong to it. */
    CLOSED
  }

  private final Records records;
  private final Consumer<UnnamedRecord> out;
  private final Scope scope;

  /** What the file's first grids show: every other one is full, from the first or the second on. */
  private boolean solutionsFollow;

  private boolean solutionsLead;
  private boolean hasPairs;
  private @Nullable UnnamedRecord held;
  private Sort heldSort = Sort.CLOSED;
  private final ClassicRecord classic = new ClassicRecord();
  private boolean holdsClassic;

  /** Of the first grid since the last {@link #forgetLastGrid}. */
  private @Nullable Sort firstSort;

  GridPairs(Records records, Scope scope, Consumer<UnnamedRecord> out) {
    this.records = records;
    this.scope = scope;
    this.out = out;
  }

  void observe(List<UnnamedRecord> first) {
    List<Sort> sorts = first.stream().map(this::sortOf).toList();
    solutionsFollow = alternate(sorts, Sort.PUZZLE, Sort.FULL);
    solutionsLead =
        alternate(sorts, Sort.FULL, Sort.PUZZLE)
            && Maps.agree(first.get(1).puzzle(), first.get(0).puzzle());
  }

  private static boolean alternate(List<Sort> sorts, Sort first, Sort second) {
    long pairs =
        IntStream.range(0, sorts.size() / 2)
            .filter(i -> sorts.get(2 * i) == first && sorts.get(2 * i + 1) == second)
            .count();
    return pairs > 0 && 8 * pairs >= 3L * sorts.size();
  }

  private Sort sortOf(UnnamedRecord record) {
    String text = record.puzzle();
    if (!record.solution().isEmpty()
        || !record.second().isEmpty()
        || text.length() > 20_000
        || (scope.probe().expectsBoards() && scope.choices().kind() != Kind.JIGSAW)) {
      return Sort.CLOSED;
    }
    if (text.length() == 81 && text.chars().filter(c -> Cells.isBlank((char) c)).count() > 9) {
      return Sort.PUZZLE;
    }
    List<String> cells = Maps.cellsOf(text);
    if (Maps.areRegions(cells)) {
      return Sort.MAP;
    }
    return scope.probe().look(text) == Look.FULL_GRID && cells.stream().noneMatch(Cells::isBlank)
        ? Sort.FULL
        : Sort.PUZZLE;
  }

  void add(UnnamedRecord next) {
    Sort sort = sortOf(next);
    firstSort = firstSort == null ? sort : firstSort;
    if (holdsClassic && (sort == Sort.FULL || sort == Sort.MAP)) {
      holdsClassic = false;
      String puzzle = Objects.requireNonNull(classic.toEntry().puzzle()).line();
      hold(new UnnamedRecord(classic.line, classic.label.toString(), puzzle, null), Sort.PUZZLE);
    }
    UnnamedRecord last = held;
    if (last != null
        && heldSort == Sort.PUZZLE
        && sort == Sort.FULL
        && !solutionsLead
        && solves(next, last)) {
      hold(join(last, next, last, next.puzzle(), last.second()), Sort.CLOSED);
    } else if (last != null && heldSort == Sort.FULL && sort == Sort.PUZZLE && solutionsLead) {
      hold(join(last, next, next, last.puzzle(), ""), Sort.CLOSED);
    } else if (last != null
        && heldSort == Sort.PUZZLE
        && sort == Sort.MAP
        && last.second().isEmpty()) {
      hold(join(last, next, last, "", next.puzzle()), Sort.PUZZLE);
    } else if (last != null && heldSort == Sort.MAP && sort == Sort.PUZZLE) {
      hold(join(last, next, next, "", last.puzzle()), Sort.PUZZLE);
    } else {
      flush();
      hold(next, sort);
    }
  }

  private void hold(UnnamedRecord record, Sort sort) {
    held = record;
    heldSort = sort;
  }

  /** In a list of puzzles, a full grid with a label of its own, or other digits, is one more. */
  private boolean solves(UnnamedRecord full, UnnamedRecord puzzle) {
    boolean isCalledSo = full.label().matches("(?is).*(sol[uv]|answer).*");
    boolean isNameless = full.label().isEmpty() || full.label().equals(puzzle.label());
    return Math.abs(Maps.cellsOf(full.puzzle()).size() - Maps.cellsOf(puzzle.puzzle()).size()) < 9
        && (isCalledSo
            || (solutionsFollow && isNameless)
            || ((solutionsFollow || isNameless) && Maps.agree(puzzle.puzzle(), full.puzzle())));
  }

  private UnnamedRecord join(
      UnnamedRecord first,
      UnnamedRecord second,
      UnnamedRecord puzzle,
      String solution,
      String map) {
    hasPairs = true;
    Original start = first.original();
    Original end = second.original();
    Original both = null;
    if (start != null && end != null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bytes.writeBytes(start.bytes());
      bytes.writeBytes(start.frame() == Original.Frame.JSON_LIST ? new byte[] {','} : new byte[0]);
      bytes.writeBytes(end.bytes());
      both = new Original(start.frame(), start.head(), bytes.toByteArray());
    }
    String label = puzzle.label().isEmpty() ? first.label() : puzzle.label();
    return new UnnamedRecord(first.line(), label, puzzle.puzzle(), solution, map, both);
  }

  /**
   * The short cut. It declines a grid that may be full or a map, and one that is being waited for.
   */
  boolean offer(long line, ClassicRecord record) {
    if (solutionsLead
        || (held != null && heldSort == Sort.MAP)
        || Nibbles.countFilled(record.givens, 0) > ClassicLines.MOST_GIVENS) {
      return false;
    }
    flush();
    if (firstSort == null) {
      firstSort = Sort.PUZZLE;
    }
    if (record.hasSolution || record.hasPencilmarks) {
      records.add(line, record);
      return true;
    }
    classic.line = line;
    classic.label.clear();
    classic.label.add(record.label.array(), 0, record.label.size());
    System.arraycopy(record.givens, 0, classic.givens, 0, Nibbles.WORDS);
    holdsClassic = true;
    return true;
  }

  void forgetLastGrid() {
    firstSort = null;
  }

  Ends.Start start() {
    return firstSort == Sort.FULL || firstSort == Sort.MAP ? Ends.Start.FULL_GRID : Ends.Start.FREE;
  }

  Ends.End end() {
    if (held != null && (heldSort == Sort.MAP || (heldSort == Sort.FULL && solutionsLead))) {
      return Ends.End.BOUND;
    }
    return holdsClassic || (held != null && heldSort == Sort.PUZZLE)
        ? Ends.End.PUZZLE
        : Ends.End.FREE;
  }

  /** Whether the next grid is likely to belong to the one that is held. */
  boolean awaitsPartner() {
    return end() == Ends.End.BOUND || (hasPairs && end() == Ends.End.PUZZLE);
  }

  boolean holdsRecord() {
    return holdsClassic || held != null;
  }

  void flush() {
    UnnamedRecord last = held;
    if (holdsClassic) {
      holdsClassic = false;
      records.add(classic.line, classic);
    } else if (last != null) {
      held = null;
      out.accept(last);
    }
  }
}
