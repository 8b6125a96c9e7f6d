package org.puzzlemill.solver.batch.batching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Row;

/**
 * Puts a corpus's originals into its rows. They make one file only if all fit under the head of the
 * first. So that head is stored once, with its record, and all records that differ count as one
 * other form, of which only the first file is remembered, for the message.
 */
final class KeptOriginals {
  private final BiPredicate<Original, Original> fitTogether;
  private @Nullable Counter usual;
  private @Nullable Counter other;

  // The records of a file share their head, so it is judged once.
  private @Nullable Original judged;
  private boolean judgedFits;

  KeptOriginals(BiPredicate<Original, Original> fitTogether) {
    this.fitTogether = fitTogether;
  }

  /** A form, and its records in the open batch. */
  private static final class Counter {
    final Original first;
    final long firstIndex;
    final String source;
    long records;

    Counter(Original first, Row row) {
      this.first = first;
      firstIndex = row.index();
      source = row.word(Fields.SOURCE);
    }
  }

  /** What putting an original would add to a batch. */
  int bytesOf(@Nullable Original original) {
    return original == null
        ? 0
        : original.bytes().length + 4 + (usual == null ? original.head().length : 0);
  }

  void put(@Nullable Original original, Row row) {
    if (original != null) {
      Counter form = formOf(original, row);
      form.records++;
      row.block().get(Fields.ORIGINAL).set(row.at(), original.bytes());
      row.block().get(Fields.ORIGINAL_FORM).set(row.at(), form.firstIndex);
    }
  }

  private Counter formOf(Original original, Row row) {
    if (usual == null) {
      usual = new Counter(original, row);
      row.block().get(Fields.ORIGINAL_HEAD).set(row.at(), original.head());
    }
    if (judged == null || !areAlike(judged, original)) {
      judged = original;
      judgedFits =
          areAlike(usual.first, original)
              || (usual.first.frame() == original.frame()
                  && fitTogether.test(usual.first, original));
    }
    if (judgedFits) {
      return usual;
    }
    other = other == null ? new Counter(original, row) : other;
    return other;
  }

  private static boolean areAlike(Original one, Original other) {
    return one.frame() == other.frame() && Arrays.equals(one.head(), other.head());
  }

  /** The forms, with the records that were put since the last call. */
  List<Reading.Form> take() {
    List<Reading.Form> forms = new ArrayList<>();
    for (Counter form : Arrays.asList(usual, other)) {
      if (form != null) {
        forms.add(new Reading.Form(form.firstIndex, form.first.frame(), form.source, form.records));
        form.records = 0;
      }
    }
    return forms;
  }
}
