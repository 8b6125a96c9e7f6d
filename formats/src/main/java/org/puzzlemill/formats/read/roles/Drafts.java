package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Reads the drafts of one file in their order, and knows when the short cut may take over. */
final class Drafts {
  private final Records records;
  private final Remarks remarks = new Remarks();

  /** The grids that may yet turn out to be one Samurai. */
  private final List<Pending> five = new ArrayList<>();

  private boolean mayBeSamurai = true;
  private boolean hasSamurais;

  /** That of the last record, if it was a plain 9×9 Sudoku and no remark has come since. */
  private @Nullable Scope cleared;

  private boolean hasSudokus;

  /** {@code title} is its label, or else the last one above it. */
  record Pending(
      long line,
      String label,
      String title,
      Draft draft,
      Value answers,
      Carried carried,
      Scope scope) {}

  Drafts(Records records) {
    this.records = records;
  }

  void remark(long line, String words, boolean isComment) {
    cleared = remarks.add(line, words, isComment) ? null : cleared;
  }

  void endAfter(long line) {
    remarks.endAfter(line);
  }

  /** Whether a 9×9 grid in this scope needs no look at anything around its record. */
  @SuppressWarnings("ReferenceEquality") // Each collection has one scope, which is large.
  boolean isCleared(Scope scope) {
    return scope == cleared && five.isEmpty();
  }

  /** What bears on later records; see {@link Seams#memory}. */
  List<Object> memory() {
    return List.of(remarks.all(), mayBeSamurai, hasSudokus);
  }

  boolean holdsRecords() {
    return !five.isEmpty();
  }

  void add(Pending next) {
    boolean isNamed =
        next.scope.choices().kind() == Kind.SAMURAI
            || next.draft.scope().kinds().contains(Kind.SAMURAI);
    if (!(isNamed || (mayBeSamurai && next.scope.choices().kind() == null))
        || !FiveGrids.isGrid(next.draft)) {
      flush();
      mayBeSamurai = false;
      read(next, next.draft);
      return;
    }
    five.add(next);
    if (five.size() == 5) {
      Optional<Draft> samurai = FiveGrids.join(five.stream().map(Pending::draft).toList());
      mayBeSamurai = samurai.isPresent();
      if (samurai.isPresent()) {
        read(five.get(0), samurai.get());
        five.clear();
        hasSamurais = true;
      }
      flush();
    }
  }

  /** Only in a file of Samurais do the grids so far wait for the rest of their five. */
  void pause() {
    if (!hasSamurais) {
      flush();
    }
  }

  void flush() {
    mayBeSamurai &= five.isEmpty();
    List<Pending> held = List.copyOf(five);
    five.clear();
    held.forEach(each -> read(each, each.draft));
  }

  private void read(Pending record, Draft draft) {
    Entry.Content content =
        draft.read(record.title, remarks.on(record.line), record.answers, hasSudokus);
    boolean isPlain =
        content instanceof Entry.Parsed parsed
            && parsed.puzzle() instanceof Sudoku sudoku
            && sudoku.boxes().isClassic();
    hasSudokus |= isPlain;
    cleared = isPlain && !remarks.followLine(record.line) ? record.scope : cleared;
    records.add(record.line, record.label, content, record.carried);
  }
}
