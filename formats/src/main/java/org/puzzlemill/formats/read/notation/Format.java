package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * A format of another program or site. It recognises its own files, records or words, and knows
 * each of its keys as used or harmless. To add one, implement the methods for the ways in which it
 * occurs, and name it in {@link Formats}.
 */
public interface Format {
  /** For {@code --format}. */
  String name();

  /**
   * Whether a text file is its own, by the file's name and its first lines that are not comments.
   */
  default boolean fitsFile(String file, List<String> start) {
    return false;
  }

  /** Whether {@code --format} can make it the format of a whole text file. */
  default boolean hasFiles() {
    return true;
  }

  /** Whether a line of such a file begins a record, after this much of the last one. */
  default boolean startsRecord(String line, CharSequence before) {
    return false;
  }

  /** The fields in the text of one record. Empty if the text is no record. */
  default Optional<Value.Members> fieldsOf(String text) {
    return Optional.of(Values.members("puzzle", text));
  }

  /** Whether a record is its own, by its fields or those of the collection around it. */
  default boolean fitsRecord(Value.Members record, Value.Members collection) {
    return false;
  }

  /**
   * Its record under the usual names: {@code kind}, {@code title}, {@code puzzle}, {@code
   * solution}, and those that notations read. Harmless keys are left out, and any other is refused.
   */
  default Value.Members translate(Value.Members record, Value.Members collection) {
    return record;
  }

  /** The first link or id of its own in a text. */
  default Optional<Word> findIn(String text, Notations notations) {
    return Optional.empty();
  }

  /** Reads what {@link #findIn} found, which is the source's text. */
  default Parse read(Source source, Notations notations) {
    throw new IllegalStateException(name() + " has no words");
  }

  /** The fields under the keys that are used. Any that is not harmless either is refused. */
  default Value.Members only(Value.Members record, Set<String> used, Set<String> harmless) {
    for (String key : record.names()) {
      if (used.contains(key) || harmless.contains(key)) {
        continue;
      }
      Value value = Values.member(record, key).orElseThrow();
      if (!Values.isIdle(value)) {
        throw Overrides.unknownKey(key, value, name());
      }
    }
    return Values.where(record, used::contains);
  }

  /** The keys in a text that sets them apart by spaces. */
  static Set<String> keys(String names) {
    return Set.of(names.split(" ", -1));
  }
}
