package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.function.Supplier;

/**
 * Says where the reading of a file may stop, for another reader to go on. The other reader has read
 * the file's head and nothing else, so its records are right only if this one has learned nothing
 * since that head, and holds no record that the next one could belong to.
 */
public final class Seams {
  private final Records records;
  private final GridPairs pairing;
  private final Drafts drafts;
  private final Supplier<List<Object>> ofFields;

  Seams(Records records, GridPairs pairing, Drafts drafts, Supplier<List<Object>> ofFields) {
    this.records = records;
    this.pairing = pairing;
    this.drafts = drafts;
    this.ofFields = ofFields;
  }

  /** Whether the file's first records have been seen, and have settled how it is read. */
  public boolean areOpen() {
    return records.count() > 0;
  }

  /**
   * All that the records so far have taught the reader. Two readers of one file whose memories are
   * equal read the next records alike. Whatever state a reader gains must be added here.
   */
  public Object memory() {
    return List.of(ofFields.get(), drafts.memory(), records.skipped());
  }

  /** Begins a stretch. */
  public void begin() {
    pairing.forgetLastGrid();
  }

  public Ends.Start start() {
    return pairing.start();
  }

  /** Ends a stretch, and hands over its last record. */
  public Ends.End end(Object memoryOfHead) {
    Ends.End end = pairing.end();
    pairing.flush();
    boolean isBound = drafts.holdsRecords();
    drafts.flush();
    if (!memory().equals(memoryOfHead)) {
      return Ends.End.CHANGED;
    }
    return isBound ? Ends.End.BOUND : end;
  }

  /**
   * Whether another reader's stretch may follow here. If so, the last record has been handed over;
   * if not, this reader can go on as if nobody had asked.
   */
  public boolean stopBefore(Ends.Start next, Object memoryOfHead) {
    if (Ends.join(pairing.end(), next)) {
      return false;
    }
    pairing.flush();
    return !drafts.holdsRecords() && memory().equals(memoryOfHead);
  }
}
