package org.puzzlemill.solver.batch.batching;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Reading;

/** Gathers a corpus's notes, a batch at a time. However many come, they take a few kilobytes. */
public final class Notes {
  private static final int MAX_WAYS = 16;
  private static final int MAX_EXAMPLES = 5;
  private static final int MAX_LENGTH = 300;

  private final Set<String> knownWays = new HashSet<>();
  private long examplesSoFar;

  private final Map<String, Long> ways = new HashMap<>();
  private final Map<Long, String> examples = new HashMap<>();
  private long skippedLines;
  private long unreadAgainst;

  /** The reading of a corpus, from those of its parts in their order. It has no originals. */
  public static Reading join(List<Reading> parts) {
    Notes notes = new Notes();
    for (Reading part : parts) {
      part.ways().forEach(notes::addWay);
      notes.add(new Note.Skipped(part.skippedLines(), ""));
      part.skippedExamples().values().forEach(text -> notes.add(new Note.Skipped(0, text)));
    }
    return notes.take(KeptColumns.join(parts.stream().map(Reading::columns).toList()), List.of());
  }

  private void addWay(String way, long files) {
    if (knownWays.size() < MAX_WAYS) {
      knownWays.add(way);
    }
    ways.merge(knownWays.contains(way) ? way : "something else", files, Long::sum);
  }

  void add(Note note) {
    if (note instanceof Note.ReadAs read) {
      addWay(shortened(read.way()), 1);
    } else if (note instanceof Note.UnreadAgainst unread) {
      unreadAgainst += unread.records();
    } else if (note instanceof Note.Skipped skipped) {
      skippedLines += skipped.lines();
      if (!skipped.example().isEmpty() && examplesSoFar < MAX_EXAMPLES) {
        examples.put(examplesSoFar++, shortened(skipped.example()));
      }
    }
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= MAX_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "...";
  }

  /** The notes since the last call, with what else the batch has to tell. */
  Reading take(List<InputColumn> columns, List<Reading.Form> forms) {
    Reading reading =
        new Reading(
            Map.copyOf(ways), skippedLines, Map.copyOf(examples), unreadAgainst, columns, forms);
    ways.clear();
    examples.clear();
    skippedLines = 0;
    unreadAgainst = 0;
    return reading;
  }
}
