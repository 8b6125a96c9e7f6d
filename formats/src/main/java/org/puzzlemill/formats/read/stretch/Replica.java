package org.puzzlemill.formats.read.stretch;

import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.formats.read.roles.FileRoles;
import org.puzzlemill.formats.read.roles.Records;
import org.puzzlemill.formats.read.roles.Seams;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/**
 * A further reader of a file. It is shown the file's head, and drops those records. After that it
 * reads stretches from anywhere in the file, each as if it came right after the head.
 */
final class Replica {
  private final Choices choices;
  private final Forwarder out = new Forwarder();
  private final FileRoles roles;
  private final Seams seams;
  private Object memoryOfHead = List.of();
  private boolean readsFromStart;

  private final class Forwarder implements RecordSink {
    RecordSink sink = RecordSink.NONE;
    boolean hasRecords;

    @Override
    public void add(Entry entry) {
      hasRecords = true;
      sink.add(entry);
    }

    @Override
    public void add(ClassicRecord record) {
      hasRecords = true;
      sink.add(record);
    }

    @Override
    public void add(ClassicRun run) {
      sink.add(run);
    }

    /** A file's notes come with its first stretch alone. */
    @Override
    public void note(Note note) {
      if (readsFromStart) {
        sink.note(note);
      }
    }
  }

  Replica(String file, Choices choices) {
    this.choices = choices;
    roles = new FileRoles(file, choices, new Records(file, null, out), () -> {});
    seams = roles.seams();
  }

  /** Where a layout puts what it finds. */
  FileRoles roles() {
    return roles;
  }

  /** Returns false if the head does not settle how the file is read. */
  boolean readHead(IORunnable layout) throws IOException {
    try {
      layout.run();
    } catch (BadInputException | Records.DoubtException e) {
      return false;
    }
    seams.end(memoryOfHead);
    memoryOfHead = seams.memory();
    return seams.areOpen();
  }

  Object memoryOfHead() {
    return memoryOfHead;
  }

  /** A reader for the file's first stretch, which has the head in it. */
  Replica fromStart() {
    Replica first = new Replica(roles.file(), choices);
    first.memoryOfHead = memoryOfHead;
    first.readsFromStart = true;
    return first;
  }

  /**
   * Has a layout read a stretch.
   *
   * @param layout returns the stretch's lines, and its ends as far as the layout binds them
   * @param isLast whether the file ends with the stretch
   */
  Extent read(IOSupplier<Extent> layout, RecordSink sink, boolean isLast) throws IOException {
    out.sink = sink;
    out.hasRecords = false;
    seams.begin();
    Extent own = layout.get();
    Ends.End end = isLast ? Ends.End.FREE : later(own.ends().end(), seams.end(memoryOfHead));
    if (isLast || readsFromStart) {
      roles.finish();
    }
    Ends.Start start = out.hasRecords ? later(own.ends().start(), seams.start()) : Ends.Start.BOUND;
    return new Extent(own.lines(), new Ends(start, end));
  }

  private static <T extends Comparable<T>> T later(T one, T other) {
    return one.compareTo(other) > 0 ? one : other;
  }
}
